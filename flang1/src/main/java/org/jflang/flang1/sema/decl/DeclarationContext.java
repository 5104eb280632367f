package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.fold.ConstantConversions;
import org.jflang.flang1.intrinsics.CheckIntrinsics;
import org.jflang.flang1.modfile.ModuleFiles;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.sema.storage.CheckStorage;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** What all the classes that check declarations share. */
final class DeclarationContext {
  final Compilation comp;
  final Syn syn;
  final Sym syms;
  final Types types;
  final NameMessages nameMessages;
  final TypeMessages typeMessages;
  final EntityMessages entityMessages;
  final ProcedureMessages procedureMessages;
  final BindingMessages bindingMessages;
  final ConstraintMessages constraints;
  final ConstantConversions values;
  final CheckIntrinsics intrinsics;
  final CheckTypeSpecs typeSpecs;
  final ParameterizedTypes parameterized;
  final CheckExpressions expressions;
  final CheckStorage storage;
  final ModuleFiles moduleFiles;

  DeclarationContext(Compilation comp, ModuleFiles moduleFiles) {
    this.comp = comp;
    syn = comp.syn;
    syms = comp.syms;
    types = comp.types;
    nameMessages = new NameMessages(comp.diagnostics);
    typeMessages = new TypeMessages(comp.diagnostics);
    entityMessages = new EntityMessages(comp.diagnostics);
    procedureMessages = new ProcedureMessages(comp.diagnostics);
    bindingMessages = new BindingMessages(comp.diagnostics);
    constraints = new ConstraintMessages(comp.diagnostics);
    values = new ConstantConversions(comp);
    intrinsics = new CheckIntrinsics(comp);
    typeSpecs = new CheckTypeSpecs(this);
    parameterized = new ParameterizedTypes(this);
    expressions = new CheckExpressions(comp, typeSpecs);
    storage = new CheckStorage(comp, expressions);
    this.moduleFiles = moduleFiles;
  }

  /** The text of a NAME, or "" for NONE. */
  String text(@SynId int name) {
    return name == NONE ? "" : syn.nameText(name);
  }

  /** The ATTRIBUTE of one kind in a list, or NONE. */
  @SynId
  int find(@SynId int[] attributes, SynAttribute which) {
    for (int attribute : attributes) {
      if (syn.attributeWhich(attribute) == which) {
        return attribute;
      }
    }
    return NONE;
  }

  boolean isPrivate(@SynId int[] attributes, boolean byDefault) {
    return byDefault
        ? find(attributes, SynAttribute.PUBLIC) == NONE
        : find(attributes, SynAttribute.PRIVATE) != NONE;
  }

  /** Complains unless a scope is one in which a subprogram may have the prefix MODULE. */
  boolean maySeparate(Scope scope, @SynId int subprogram) {
    boolean inModule = comp.symbols.is(scope.owner(), SymKind.MODULE);
    if (!inModule) {
      nameMessages.attributeMisplaced(syn.position(subprogram), "MODULE", "outside a module");
    }
    return inModule;
  }

  boolean isExtensible(@SymId int type) {
    return !syms.has(type, SymFlag.SEQUENCE)
        && !syms.has(type, SymFlag.BIND_C)
        && !syms.has(type, SymFlag.ENUM);
  }

  void notImplemented(@SynId int where, String feature) {
    comp.messages.notImplemented(syn.position(where), feature);
  }

  /** Makes later checks of a symbol, and of the expressions that name it, silent. */
  void spoil(@SymId int sym) {
    syms.set(sym, SymFact.ERRONEOUS);
    syms.setType(sym, types.error);
  }

  /**
   * A scalar integer. Old programs also use named constants that are real by their first letter.
   */
  @AstId
  int boundOrLength(Scope scope, @SynId int written) {
    return asBound(expressions.scalar(scope, written), written);
  }

  @AstId
  int asBound(@AstId int value, @SynId int written) {
    if (types.isReal(comp.ast.type(value)) && comp.ast.alias(value) != NONE) {
      entityMessages.realBound(syn.position(written));
      return comp.build.convert(value, types.index);
    }
    return expressions.asInteger(value, syn.position(written));
  }

  /** Reports a second declaration of a name. */
  void redefined(@SymId int earlier, @Position int position) {
    nameMessages.redefined(position, syms.name(earlier), describe(earlier));
    comp.notes.declaration(earlier);
  }

  private String describe(@SymId int sym) {
    if (syms.has(sym, SymFlag.DUMMY)) {
      return "a dummy argument";
    }
    return switch (syms.kind(sym)) {
      case PROCEDURE, INTRINSIC, STATEMENT_FUNCTION -> "a procedure";
      case GENERIC -> "a generic";
      case TYPE -> "a derived type";
      case CONSTANT -> "a named constant";
      case NAMELIST -> "a namelist group";
      default -> "a variable";
    };
  }

  /** Gives a symbol BIND(C) and its label: that of the attribute's NAME=, or else its own name. */
  void bind(Scope scope, @SymId int sym, @SynId int attribute) {
    syms.set(sym, SymFlag.BIND_C);
    syms.setLinkName(sym, syms.name(sym));
    int written = syn.attributeValue(attribute);
    if (written == NONE) {
      return;
    }
    int label = expressions.constant(scope, written);
    int value = comp.ast.alias(label);
    if (comp.consts.is(value, ConstKind.CHARACTER) && types.kind(comp.consts.type(value)) == 1) {
      syms.setLinkName(sym, comp.consts.characterBytes(value).trim());
      if (!syms.linkName(sym).matches("([A-Za-z_$][\\w$]*)?")) {
        constraints.labelNotIdentifier(syn.position(written), syms.linkName(sym));
      }
    } else if (value != NONE) {
      entityMessages.bindingLabel(syn.position(written));
    }
  }
}
