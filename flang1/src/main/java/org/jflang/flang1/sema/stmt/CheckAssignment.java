package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Set;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.intrinsics.CheckIntrinsics;
import org.jflang.flang1.sema.expr.MultipleSubscripts;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.Switch;

/** Assignment, pointer assignment and NULLIFY. */
final class CheckAssignment extends StatementCheck {
  private static final Set<String> TYPELESS_FUNCTIONS =
      Set.of("and", "or", "neqv", "eqv", "compl", "shift");

  CheckAssignment(CheckStatements statements) {
    super(statements);
  }

  /** Gives the statement that it has added, or NONE after a message. */
  @AstId
  int assign(Scope scope, @SynId int statement) {
    int checked = checked(scope, statement);
    if (checked != NONE) {
      statements.add(checked, statement);
    }
    return checked;
  }

  /** The same, but it adds nothing. */
  @AstId
  int checked(Scope scope, @SynId int statement) {
    int left = syn.assignmentTarget(statement);
    int right = syn.assignmentValue(statement);
    ActualArgument target =
        ActualArgument.positional(exprs.target(scope, left), syn.position(left));
    ActualArgument value =
        ActualArgument.positional(exprs.check(scope, right), syn.position(right));
    if (exprs.failed(target.value(), value.value())) {
      return NONE;
    }
    int call = exprs.definedAssignment(scope, target, value);
    if (exprs.failed(call)) {
      return NONE;
    }
    if (call != NONE) {
      return ast.newDefinedAssign(NONE, NONE, call);
    }
    return isTypeless(scope, right, target, value)
        ? intrinsic(scope, target, asBitsOf(target, value))
        : intrinsic(scope, target, value);
  }

  /**
   * In Classic Flang, as on the Cray, a real variable takes the bits of these functions' values.
   */
  private boolean isTypeless(
      Scope scope, @SynId int written, ActualArgument target, ActualArgument value) {
    if (comp.options.personality() != Personality.CLASSIC
        || !syn.is(written, SynKind.APPLY)
        || !syn.is(syn.applyBase(written), SynKind.NAME)) {
      return false;
    }
    String name = syn.nameText(syn.applyBase(written));
    int sym = scope.peek(name, value.position());
    int type = ast.type(target.value());
    return TYPELESS_FUNCTIONS.contains(name)
        && (sym == NONE || comp.symbols.is(sym, SymKind.INTRINSIC))
        && !ast.is(value.value(), AstKind.CALL)
        && ast.shape(value.value()) == NONE
        && types.isReal(type)
        && ast.type(value.value()) == types.integer(types.kind(type));
  }

  private ActualArgument asBitsOf(ActualArgument target, ActualArgument value) {
    int mold = comp.build.convert(comp.build.zero, ast.type(target.value()));
    return value.withValue(
        exprs.references.intrinsic("transfer", value.position(), value.value(), mold));
  }

  /** MOVE_ALLOC of a variable to itself deallocates it, if need be. */
  private @AstId int deallocation(ActualArgument target) {
    messages.nullAssigned(target.position());
    List<ActualArgument> twice = List.of(target, target);
    int call = new CheckIntrinsics(comp).reference("move_alloc", twice, true, target.position());
    return ast.newEvaluate(NONE, NONE, call);
  }

  /** The value; or, for a TRANSFER that gives a vector the wrong size, one that gives its size. */
  private @AstId int fittedTransfer(@AstId int variable, ActualArgument value) {
    int transfer = value.value();
    if (!comp.options.has(Switch.PERMISSIVE)
        || !ast.is(transfer, AstKind.INTRINSIC)
        || ast.intrinsicId(transfer) != Intrinsic.TRANSFER
        || comp.shapes.rankOf(variable) != 1
        || comp.shapes.mayConform(ast.shape(variable), ast.shape(transfer))) {
      return transfer;
    }
    long size = comp.shapes.constantSize(ast.shape(variable));
    messages.transferResized(value.position(), comp.shapes.constantSize(ast.shape(transfer)), size);
    @AstId int[] arguments = comp.argt.arguments(ast.intrinsicArguments(transfer));
    return exprs.references.intrinsic(
        "transfer", value.position(), arguments[0], arguments[1], comp.build.index(size));
  }

  private @AstId int intrinsic(Scope scope, ActualArgument target, ActualArgument value) {
    int variable = target.value();
    if (!exprs.definability.checkValue(scope, variable, target.position())
        || !exprs.coarrays.checkAssigned(variable, target.position())) {
      return NONE;
    }
    if (comp.options.has(Switch.PERMISSIVE)
        && exprs.pointers.isNull(value.value())
        && syms.has(comp.symbols.whole(variable), SymFlag.ALLOCATABLE)) {
      return deallocation(target);
    }
    if (types.isPolymorphic(ast.type(variable))
        && !syms.has(comp.symbols.whole(variable), SymFlag.ALLOCATABLE)) {
      messages.polymorphicTarget(target.position());
      return NONE;
    }
    int converted =
        exprs.convertForAssignment(
            fittedTransfer(variable, value), ast.type(variable), value.position());
    if (ast.shape(variable) == NONE && ast.shape(converted) != NONE) {
      messages.arrayToScalar(value.position());
      return NONE;
    }
    if (!exprs.failed(converted)) {
      exprs.associationRules.checkAssigned(scope, variable, converted, value.position());
    }
    exprs.advice.checkAssignment(ast.type(variable), value.value(), value.position());
    boolean conforms =
        exprs.checkConformance(ast.shape(variable), ast.shape(converted), value.position());
    return conforms && !exprs.failed(converted)
        ? ast.newAssign(NONE, NONE, variable, converted)
        : NONE;
  }

  void point(Scope scope, @SynId int statement) {
    int left = syn.pointerAssignmentTarget(statement);
    int right = syn.pointerAssignmentValue(statement);
    boolean hasBounds = syn.is(left, SynKind.APPLY);
    int pointer = pointer(scope, hasBounds ? syn.applyBase(left) : left);
    int target = exprs.pointers.target(scope, comp.symbols.whole(pointer), right);
    if (exprs.failed(pointer)) {
      return;
    }
    int bounds = hasBounds ? bounds(scope, left, comp.shapes.rankOf(pointer)) : NONE;
    if (hasBounds && bounds == NONE) {
      return;
    }
    boolean remaps = hasBounds && ast.tripletUpper(comp.astli.item(bounds, 0)) != NONE;
    target =
        exprs.pointers.checkTarget(
            comp.symbols.whole(pointer), target, remaps, syn.position(right));
    if (!exprs.failed(target) && ast.type(pointer) != NONE) {
      exprs.associationRules.checkTarget(
          scope, pointer, target, remaps ? bounds : NONE, syn.position(right));
    }
    statements.add(ast.newPointerAssign(NONE, NONE, pointer, target, bounds), statement);
  }

  /** NONE after a message. */
  private @AstliId int bounds(Scope scope, @SynId int apply, int rank) {
    @SynId int[] written = syn.applyArguments(apply);
    AstList bounds = new AstList();
    for (int pair : written) {
      if (!syn.is(pair, SynKind.TRIPLET)
          || syn.tripletLower(pair) == NONE
          || syn.tripletStride(pair) != NONE
          || (syn.tripletUpper(pair) == NONE) != (syn.tripletUpper(written[0]) == NONE)) {
        break;
      }
      @AstId
      int[] pairs =
          new MultipleSubscripts(exprs)
              .bounds(
                  exprs.indices(scope, syn.tripletLower(pair)),
                  exprs.indices(scope, syn.tripletUpper(pair)),
                  written.length == 1,
                  syn.position(pair));
      if (pairs == null) {
        return NONE;
      }
      bounds.addAll(pairs);
    }
    if (rank == 0 || written.length > rank || bounds.size() != rank) {
      messages.badPointerBounds(syn.position(apply));
      return NONE;
    }
    return comp.astli.create(bounds.toArray());
  }

  void nullify(Scope scope, @SynId int statement) {
    for (int object : syn.nullifyObjects(statement)) {
      int pointer = pointer(scope, object);
      if (!exprs.failed(pointer)) {
        int nothing = exprs.pointers.nullFor(comp.symbols.whole(pointer));
        statements.add(ast.newPointerAssign(NONE, NONE, pointer, nothing, NONE), statement);
      }
    }
  }

  private @AstId int pointer(Scope scope, @SynId int object) {
    int pointer = exprs.entity(scope, object);
    if (exprs.failed(pointer)) {
      return pointer;
    }
    if (!syms.has(comp.symbols.whole(pointer), SymFlag.POINTER)) {
      messages.notAPointer(syn.position(object));
      comp.notes.declaration(comp.symbols.whole(pointer));
      return comp.build.error();
    }
    return exprs.definability.checkAssociation(scope, pointer, syn.position(object))
        ? pointer
        : comp.build.error();
  }
}
