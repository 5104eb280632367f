package org.jflang.flang1.expand.assign;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;

/**
 * One assignment to a variable of a managed type. The variable may own the value, or the value the
 * variable, so the value is copied first unless that can be ruled out.
 */
final class ManagedAssignment extends AbstractExpander {
  private final @AstId int target;
  private final Value value;
  private final boolean valueEnds;

  ManagedAssignment(Expansion expansion, @AstId int target, Value value, boolean valueEnds) {
    super(expansion);
    this.target = target;
    this.value = value;
    this.valueEnds = valueEnds;
  }

  /** For a variable that keeps its shape and type. */
  void to(View variable) {
    if (overlaps() && !value.isScalar() && isOfSeparateObjects()) {
      SweepOrder order =
          expansion.dependence.safeOrder(variable.rank(), variable.reads(), value.reads());
      if (order != null) {
        expansion.assignments.forEachPair(
            variable.shape(), order, variable, value, null, expansion.assignments::assignScalar);
        return;
      }
    }
    if (!isOtherElement() || isOfSeparateObjects()) {
      assign(variable, apart());
      return;
    }
    View to = expansion.values.pin(variable);
    View from = expansion.values.pin((View) value);
    emit.ifElse(
        ops.binary(Operator.NE, to.address(), from.address()),
        () -> expansion.objects.assign(to, from, build.logical(true), false),
        () -> assign(to, apart()));
  }

  private void assign(View variable, Value source) {
    expansion.objects.assign(
        variable, (View) source, build.logical(true), valueEnds || source != value);
  }

  /** For a whole allocatable, which may be deallocated before it gets this. */
  Value valueForWhole(@AstId int source) {
    if (value.isScalar()
        || !isOfSeparateObjects()
        || !ast.is(source, AstKind.SUBSCRIPT)
        || ast.subscriptArray(source) != target
        || ast.has(target, AstFlag.CALLS)) {
      return apart();
    }
    // In a = a(2:) each element is about to be overwritten, and so can give up what it owns.
    return gathered();
  }

  private boolean overlaps() {
    return value.reads().stream()
        .anyMatch(
            read ->
                expansion.aliasing.mayOverlap(target, read.designator())
                    || expansion.assignments.hasSideEffectOn(ast.type(target), read));
  }

  /** NONE unless the value is a variable's data. */
  private @AstId int designator() {
    return value instanceof View view ? view.origin().designator() : NONE;
  }

  /** Whether any two elements of the two sides are either one object or wholly apart. */
  private boolean isOfSeparateObjects() {
    return value instanceof View
        && types.sameTypeAndKind(ast.type(target), value.type())
        && expansion.objects.neverNests(ast.type(target));
  }

  /** As in {@code a(i) = a(j)}. */
  private boolean isOtherElement() {
    int other = designator();
    return ast.is(target, AstKind.SUBSCRIPT)
        && ast.is(other, AstKind.SUBSCRIPT)
        && ast.shape(target) == NONE
        && value.isScalar()
        && ast.subscriptArray(target) == ast.subscriptArray(other)
        && !ast.has(ast.subscriptArray(target), AstFlag.CALLS);
  }

  /** The value where the assignment cannot harm it; in memory, unless it is a number. */
  private Value apart() {
    if (value instanceof Elements) {
      return valueEnds && expansion.objects.mayOwnStorage(value.type())
          ? gathered()
          : expansion.temporaries.copy(value);
    }
    boolean isHarmless = ast.shape(target) == NONE && isOfSeparateObjects();
    return overlaps() && !isHarmless ? expansion.temporaries.copy(value) : value;
  }

  /** A copy that takes what each element owns, since nothing needs that again. */
  private View gathered() {
    View copy = expansion.temporaries.allocate(value.type(), value.length(), value.shape());
    expansion.assignments.forEachPair(
        value.shape(),
        SweepOrder.forwards(rank(value)),
        copy,
        value,
        null,
        (raw, element) -> expansion.moves.store(raw, element, true));
    return copy;
  }
}
