package org.jflang.flang1.expand.assign;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.object.Moves;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;

/**
 * Assignment to variables of managed types. The variable may own the value, or the value the
 * variable, so the value is copied first unless that can be ruled out.
 */
public final class ManagedAssignment extends AbstractExpander {
  private final RuntimeChecks checks;
  private final ArrayValues values;
  private final ManagedObjects objects;
  private final Stores stores;
  private final Temporaries temporaries;
  private final Moves moves;
  private final ElementwiseAssignment elementwise;

  public ManagedAssignment(
      ProcedureContext context,
      RuntimeChecks checks,
      ArrayValues values,
      ManagedObjects objects,
      Stores stores,
      Temporaries temporaries,
      Moves moves,
      ElementwiseAssignment elementwise) {
    super(context);
    this.checks = checks;
    this.values = values;
    this.objects = objects;
    this.stores = stores;
    this.temporaries = temporaries;
    this.moves = moves;
    this.elementwise = elementwise;
  }

  public Sides of(@AstId int target, Value value, boolean valueEnds) {
    return new Sides(target, value, valueEnds);
  }

  /** Assigns a copy of the value, which is safe however the two are related. */
  void assignCopy(View variable, Value source) {
    elementwise.assign(variable, temporaries.copy(source), null, elementwise::assignScalar);
  }

  /** Gives a whole allocatable, whose dynamic type may not be managed, a value that lies apart. */
  void fill(View data, Value source, @AstId int finalizesFirst, boolean sourceEnds) {
    if (types.isManaged(data.type())) {
      objects.assign(data, (View) source, finalizesFirst, sourceEnds);
    } else {
      stores.store(data, source);
    }
  }

  /** The variable and the value of one assignment. */
  public final class Sides {
    private final @AstId int target;
    private final Value value;
    private final boolean valueEnds;

    private Sides(@AstId int target, Value value, boolean valueEnds) {
      this.target = target;
      this.value = value;
      this.valueEnds = valueEnds;
    }

    /** For a variable that keeps its shape and type. */
    void to(View variable) {
      checks.conformance(variable, value);
      if (overlaps() && !value.isScalar() && isOfSeparateObjects()) {
        SweepOrder order =
            context.dependence().safeOrder(variable.rank(), variable.reads(), value.reads());
        if (order != null) {
          stores.forEachPair(
              variable.shape(), order, variable, value, null, elementwise::assignScalar);
          return;
        }
      }
      if (!isOtherElement() || isOfSeparateObjects()) {
        assign(variable, apart());
        return;
      }
      View to = values.pin(variable);
      View from = values.pin((View) value);
      emit.ifElse(
          ops.binary(Operator.NE, to.address(), from.address()),
          () -> objects.assign(to, from, build.logical(true), false),
          () -> assign(to, apart()));
    }

    private void assign(View variable, Value source) {
      objects.assign(variable, (View) source, build.logical(true), valueEnds || source != value);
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
                  context.aliasing().mayOverlap(target, read.designator())
                      || elementwise.hasSideEffectOn(ast.type(target), read));
    }

    /** NONE unless the value is a variable's data. */
    private @AstId int designator() {
      return value instanceof View view ? view.origin().designator() : NONE;
    }

    /** Whether any two elements of the two sides are either one object or wholly apart. */
    private boolean isOfSeparateObjects() {
      return value instanceof View
          && types.sameTypeAndKind(ast.type(target), value.type())
          && objects.neverNests(ast.type(target));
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
        return valueEnds && types.mayOwnStorage(value.type())
            ? gathered()
            : temporaries.copy(value);
      }
      boolean isHarmless = ast.shape(target) == NONE && isOfSeparateObjects();
      return overlaps() && !isHarmless ? temporaries.copy(value) : value;
    }

    /** A copy that takes what each element owns, since nothing needs that again. */
    private View gathered() {
      View copy = temporaries.allocate(value.type(), value.length(), value.shape());
      stores.forEachPair(
          value.shape(),
          SweepOrder.forwards(rank(value)),
          copy,
          value,
          null,
          (raw, element) -> moves.store(raw, element, true));
      return copy;
    }
  }
}
