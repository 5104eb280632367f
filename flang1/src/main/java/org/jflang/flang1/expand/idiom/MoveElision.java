package org.jflang.flang1.expand.idiom;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.assign.ExpandAssignment;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstToAst;
import org.jflang.shared.options.Optimization;

/**
 * Takes what a function's result or a constructor's value owns, in place of a copy that would be
 * followed by the original's end. That is done only if no final subroutine or defined assignment
 * could tell.
 */
public final class MoveElision extends AbstractExpander {
  /** For the settled address of a result on the heap, the place whose cleanup will free it. */
  private final AstToAst owners = new AstToAst();

  public MoveElision(Expansion expansion) {
    super(expansion);
  }

  /** Whether an expression's value is made for it alone, and ends with the statement. */
  public boolean isTemporary(@AstId int expr) {
    return ast.alias(expr) == NONE
        && (ast.is(expr, AstKind.STRUCTURE_CONSTRUCTOR)
            || ast.is(expr, AstKind.ARRAY_CONSTRUCTOR)
            || (ast.is(expr, AstKind.CALL) && !comp.symbols.isPointer(expr)));
  }

  public void noteAllocatableResult(View result, Slot slot) {
    owners.put(result.address(), expansion.descriptors.base(slot));
  }

  public boolean isAlike(View target, Value temporary) {
    return temporary instanceof View view
        && view.contiguous()
        && target.contiguous()
        && view.rank() == target.rank()
        && view.length() == target.length()
        && ((types.isPolymorphic(view.type()) || types.isPolymorphic(target.type()))
            ? view.type() == target.type()
            : types.sameTypeAndKind(view.type(), target.type()));
  }

  /** A test of whether the whole of a temporary's storage can become that of an allocatable. */
  public @AstId int canAdopt(View wanted, Value temporary) {
    if (!isAlike(wanted, temporary) || owners.get(((View) temporary).address()) == NONE) {
      return build.logical(false);
    }
    View result = (View) temporary;
    // A result that has no data has no dynamic type to allocate either.
    int ifNull = build.logical(types.isPolymorphic(result.type()));
    if (!applies(Optimization.MOVE_ELISION)) {
      return ops.and(ifNull, ops.isNull(result.address()));
    }
    int isInert = emit.variableHolding("inert", ifNull);
    emit.ifThen(
        ops.notNull(result.address()),
        () -> emit.assign(isInert, expansion.objects.isInert(result)));
    return isInert;
  }

  /** Where {@link #canAdopt} holds, and the slot has no data. */
  public void adopt(Slot slot, View wanted, Value temporary) {
    int address = ((View) temporary).address();
    expansion.descriptors.associate(slot, wanted.movedTo(address));
    emit.assign(owners.get(address), build.nullAddress);
  }

  /** A test of whether {@link #move} can stand for a deep copy of a temporary. */
  public @AstId int canMove(View raw, Value temporary) {
    return isAlike(raw, temporary)
            && expansion.objects.mayOwnStorage(raw.type())
            && applies(Optimization.MOVE_ELISION)
        ? expansion.objects.isInert((View) temporary)
        : build.logical(false);
  }

  /** Leaves the temporary owning nothing. */
  public void move(View raw, Value temporary) {
    int from = ((View) temporary).address();
    int bytes = emit.save(expansion.values.bytes(temporary));
    emit.copyBytes(raw.address(), from, bytes, false);
    if (expansion.objects.mayOwnStorage(temporary.type())) {
      emit.fillBytes(from, 0, bytes);
    }
  }

  /** Like {@link ExpandAssignment#store}; {@code valueEnds} says that the value is a temporary. */
  public void store(View raw, Value value, boolean valueEnds) {
    emit.ifElse(
        valueEnds ? canMove(raw, value) : build.logical(false),
        () -> move(raw, value),
        () -> expansion.assignments.store(raw, value));
  }
}
