package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.calls.Characteristics;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/** What a pointer may be associated with, and the type that NULL() takes from it. */
public final class CheckPointerTargets extends ExpressionCheck {

  CheckPointerTargets(CheckExpressions exprs) {
    super(exprs);
  }

  public boolean isNull(@AstId int value) {
    return ast.is(value, AstKind.INTRINSIC) && ast.intrinsicId(value) == Intrinsic.NULL;
  }

  /** NULL() of the type and rank of a variable or component; typeless for a procedure pointer. */
  public @AstId int nullFor(@SymId int pointer) {
    int type = comp.symbols.isProcedure(pointer) ? types.typeless : syms.type(pointer);
    return build.intrinsic(
        exprs.references.valueType(type),
        comp.shapes.deferred(comp.symbols.rank(pointer)),
        Intrinsic.NULL,
        NONE);
  }

  /** What is written as a target. For a procedure pointer, an undeclared name may be intrinsic. */
  public @AstId int target(Scope scope, @SymId int pointer, @SynId int expr) {
    if (comp.symbols.isProcedure(pointer) && syn.is(expr, SynKind.NAME)) {
      String name = syn.nameText(expr);
      int position = syn.position(expr);
      if (exprs.names.isIntrinsic(scope.lookup(name, position), name, false)) {
        return exprs.wrappers.procedureFor(name, position);
      }
    }
    return exprs.entity(scope, expr);
  }

  /** The target that a pointer is given, or the error node. With new bounds, any rank will do. */
  public @AstId int checkTarget(
      @SymId int pointer, @AstId int target, boolean remaps, @Position int position) {
    if (exprs.failed(target)) {
      return target;
    }
    if (isNull(target) && ast.type(target) == types.typeless) {
      return nullFor(pointer);
    }
    if (!exprs.coarrays.checkLocal(target, "a pointer's target", position)) {
      return build.error();
    }
    TypePattern pattern = DummyArgument.of(comp, pointer).type();
    int rank = comp.symbols.rank(pointer);
    int given = comp.shapes.rankOf(target);
    boolean typeFits =
        pattern.accepts(comp, target, new @AstId int[0]) || takesAnyType(pointer, target);
    if (!typeFits || lengthsDiffer(pointer, target)) {
      messages.targetType(
          position,
          pattern.describe(comp, new @AstId int[0]),
          TypePattern.describeActual(comp, target));
    } else if (comp.symbols.isProcedure(pointer)) {
      checkInterface(pointer, target, position);
      return target;
    } else if (!isNull(target) && !isTarget(target)) {
      messages.notATarget(position);
      comp.notes.declaration(comp.symbols.root(target));
    } else if (exprs.subscripts.hasVectorSubscript(target)) {
      messages.vectorTarget(position);
    } else if (comp.symbols.isScattered(target)) {
      comp.messages.notImplemented(
          position, "a pointer to an array's components that a LEN parameter sizes");
    } else if (remaps ? given == 0 : given != rank) {
      messages.targetRank(position, rank, given);
    } else {
      return exprs.requireValue(target, position);
    }
    return build.error();
  }

  /** Compares a procedure with the dummy or pointer that takes it, if both have interfaces. */
  void checkInterface(@SymId int taker, @AstId int target, @Position int position) {
    exprs.associationRules.checkProcedure(target, position);
    int procedure = TypePattern.procedureOf(comp, target);
    int given = comp.symbols.interfaceOf(procedure);
    int model = comp.symbols.interfaceOf(taker);
    if (given == NONE && procedure != NONE) {
      exprs.associationRules.checkImplicit(taker, procedure, position);
    } else if (model != NONE
        && syms.has(given, SymFact.GENERATED)
        && !syms.has(model, SymFact.GENERATED)) {
      exprs.associationRules.checkIntrinsicTarget(taker, given, position);
    }
    if (given == NONE
        || model == NONE
        || syms.has(given, SymFact.GENERATED)
        || syms.has(model, SymFact.GENERATED)) {
      return;
    }
    String difference = new Characteristics(comp).differenceAsTarget(given, model);
    if (difference.isEmpty()) {
      return;
    }
    if (comp.options.has(Switch.PERMISSIVE)) {
      messages.interfaceDoubtful(position, syms.name(procedure), syms.name(taker), difference);
    } else {
      messages.interfaceDiffers(position, syms.name(procedure), syms.name(taker), difference);
    }
  }

  /** A pointer of a type that no guard can name is the way to get at such a CLASS(*) target. */
  private boolean takesAnyType(@SymId int pointer, @AstId int target) {
    int type = syms.type(pointer);
    int sym = types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE;
    return comp.dtypes.is(ast.type(target), DtypeKind.UNLIMITED)
        && (syms.has(sym, SymFlag.SEQUENCE) || syms.has(sym, SymFlag.BIND_C));
  }

  private boolean lengthsDiffer(@SymId int pointer, @AstId int target) {
    int one = syms.type(pointer);
    int other = ast.type(target);
    return types.isCharacter(one)
        && types.isCharacter(other)
        && !types.hasVariableLength(one)
        && !types.hasVariableLength(other)
        && types.constantLength(one) != types.constantLength(other);
  }

  public boolean isTarget(@AstId int expr) {
    int root = comp.symbols.root(expr);
    return syms.has(root, SymFlag.TARGET)
        || syms.has(root, SymFlag.CRAY_POINTEE)
        || passesThroughPointer(expr);
  }

  /** Whether any part of a designator, which may be NONE, is a pointer. */
  boolean passesThroughPointer(@AstId int designator) {
    for (int part = designator; part != NONE; part = comp.symbols.parent(part)) {
      if (comp.symbols.isPointer(part)) {
        return true;
      }
    }
    return false;
  }
}
