package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.DtypeList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/**
 * One SELECT TYPE construct. It becomes a block that names the selector, around a SELECT CASE on
 * the number of the guard that applies; each case is a block that gives the associate name its
 * type.
 */
final class CheckSelectType extends StatementCheck {
  private final Scope scope;
  private final @SynId int construct;
  private final DtypeList guards = new DtypeList();

  CheckSelectType(CheckStatements statements, Scope scope, @SynId int construct) {
    super(statements);
    this.scope = scope;
    this.construct = construct;
  }

  void check() {
    int association = syn.selectTypeSelector(construct);
    int written = syn.associationSelector(association);
    int name = syn.associationName(association);
    if (name == NONE && !syn.is(written, SynKind.NAME)) {
      messages.associateNameNeeded(syn.position(written));
      return;
    }
    int selector = statements.blocks.selector(scope, written);
    if (!types.isPolymorphic(ast.type(selector))) {
      selector = exprs.wrongType(selector, "polymorphic", syn.position(written));
    }
    exprs.coarrays.checkLocal(selector, "a selector", syn.position(written));
    Scope outer = statements.blocks.open(scope, construct);
    int held = comp.symbols.temporary("selector", NONE, outer.owner());
    statements.blocks.associate(held, ast.type(selector), selector);
    statements.blocks.begin(outer, construct, new @SymId int[] {held}, selector);
    statements.blocks.close(
        outer,
        construct,
        syn.selectTypeName(construct),
        () -> arms(outer, name == NONE ? written : name, comp.build.ident(held)),
        syn.position(construct));
  }

  private void arms(Scope outer, @SynId int name, @AstId int object) {
    @SynId int[] arms = syn.selectTypeArms(construct);
    boolean hasDefault = false;
    for (int arm : arms) {
      if (syn.typeArmType(arm) != NONE) {
        guards.add(guard(arm, ast.type(object)));
      } else if (hasDefault) {
        messages.repeatedGuard(syn.position(arm), "CLASS DEFAULT");
      } else {
        hasDefault = true;
      }
    }
    int number = ast.newGuardNumber(types.defaultInteger, NONE, object, guards.toArray());
    statements.add(ast.newSelectCase(NONE, NONE, comp.build.finish(number)), construct);
    int passed = 0;
    for (int arm : arms) {
      boolean isDefault = syn.typeArmType(arm) == NONE;
      int type = isDefault ? ast.type(object) : guards.get(passed++);
      int ranges =
          isDefault ? NONE : comp.astli.create(comp.build.integer(types.defaultInteger, passed));
      statements.add(ast.newCase(NONE, NONE, ranges), arm);
      arm(statements.blocks.open(outer, arm), arm, name, type, object);
    }
    statements.add(ast.newEndSelect(NONE, NONE), construct);
  }

  private void arm(
      Scope inner, @SynId int arm, @SynId int name, @DtypeId int type, @AstId int object) {
    int sym = inner.declare(syn.nameText(name), SymKind.VARIABLE, syn.position(name));
    statements.blocks.associate(sym, type, object);
    statements.blocks.begin(inner, arm, new @SymId int[] {sym}, object);
    statements.list.inBlock(inner.owner(), () -> statements.checkAll(inner, syn.typeArmBody(arm)));
    statements.add(ast.newEndBlock(NONE, NONE), arm);
  }

  /** The type that a guard gives to the associate name, or the error type. */
  private @DtypeId int guard(@SynId int arm, @DtypeId int selector) {
    int type = exprs.typeSpec(scope, syn.typeArmType(arm));
    int position = syn.position(syn.typeArmType(arm));
    if (type == types.error) {
      return type;
    }
    int sym = types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE;
    boolean isClosed = syms.has(sym, SymFlag.SEQUENCE) || syms.has(sym, SymFlag.BIND_C);
    if (isClosed || (sym == NONE && syn.typeArmIsClass(arm))) {
      messages.guardNotExtensible(position, types.describe(type));
    } else if (!TypePattern.isCompatible(comp, selector, type)) {
      messages.guardUnrelated(position, types.describe(selector), types.describe(type));
    } else if (types.isCharacter(type) && !types.hasLengthForm(type, LengthForm.ASSUMED)) {
      messages.guardLength(position);
    } else {
      for (int length :
          comp.argt.arguments(sym == NONE ? NONE : comp.dtypes.derivedLengths(type))) {
        if (length != NONE) {
          messages.guardParameters(position);
        }
      }
      int guard = syn.typeArmIsClass(arm) ? types.polymorphic(sym) : type;
      if (guards.contains(guard)) {
        messages.repeatedGuard(position, types.describe(guard));
      }
      return guard;
    }
    return types.error;
  }
}
