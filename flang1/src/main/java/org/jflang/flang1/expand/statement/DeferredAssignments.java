package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.BiConsumer;
import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.assign.AssignmentRules;
import org.jflang.flang1.expand.call.KeptResults;
import org.jflang.flang1.expand.designator.CoindexedAccess;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.memory.ViewTape;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Assignments that must wait until a FORALL has evaluated everything, and that do more than store
 * bytes: they reallocate, finalize, call a procedure or reach another image. Each iteration records
 * where its variable is and a copy of its value, and the real assignments follow.
 */
public final class DeferredAssignments extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Variables variables;
  private final ManagedObjects objects;
  private final Stores stores;
  private final Temporaries temporaries;
  private final ElementalOperations operations;
  private final CoindexedAccess coindexed;
  private final AssignmentRules assignmentRules;
  private final KeptResults keptResults;

  public DeferredAssignments(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Variables variables,
      ManagedObjects objects,
      Stores stores,
      Temporaries temporaries,
      ElementalOperations operations,
      CoindexedAccess coindexed,
      AssignmentRules assignmentRules,
      KeptResults keptResults) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.variables = variables;
    this.objects = objects;
    this.stores = stores;
    this.temporaries = temporaries;
    this.operations = operations;
    this.coindexed = coindexed;
    this.assignmentRules = assignmentRules;
    this.keptResults = keptResults;
  }

  /** Made before the loops, for the two sides of one statement. */
  public Log open(@AstId int target, @AstId int source) {
    return new Log(target, source);
  }

  /** The iterations of one assignment statement. */
  public final class Log {
    /** Emits an assignment between two expressions. */
    public interface Statement {
      void expand(@AstId int target, @AstId int source);
    }

    private final @AstId int target;
    private final @AstId int source;
    private final ViewTape places;
    private final ViewTape copies;
    private final @AstId int count;

    /** The variables of NOTIFY=, one for each iteration; null if there is none. */
    private final ViewTape notified;

    private final @AstId int notifications;

    /** Null unless the source is a function's result, whose finalization must wait too. */
    private final KeptResults.Batch kept;

    /** What is done with each recorded place and value; null while none is recorded. */
    private BiConsumer<View, View> replay;

    private Log(@AstId int target, @AstId int source) {
      this.target = target;
      this.source = source;
      places = new ViewTape(context, dynamicTypes, temporaries);
      copies = new ViewTape(context, dynamicTypes, temporaries);
      count = emit.variableHolding("assignments", build.zero);
      int selector = comp.symbols.imageSelector(target);
      boolean notifies = selector != NONE && ast.coindexedNotify(selector) != NONE;
      notified = notifies ? new ViewTape(context, dynamicTypes, temporaries) : null;
      notifications = notifies ? emit.variableHolding("notifications", build.zero) : NONE;
      int type = ast.type(source);
      kept =
          (ast.is(source, AstKind.CALL)
                  && ast.shape(source) == NONE
                  && !types.isPolymorphic(type)
                  && objects.mayFinalize(type))
              ? keptResults.open(type)
              : null;
    }

    /** Records one iteration's assignment: whole if its variable has a view, or else by element. */
    public void record(Statement statement, Stores.Sink sink) {
      int operand = assignmentRules.unconverted(source);
      Value value = (kept != null && kept.canKeep(source)) ? kept.call(source) : value(operand);
      if (ast.is(target, AstKind.IDENT)) {
        // A whole variable is where it was, so any place will do.
        record(
            View.scalar(types.index, build.nullAddress, NONE, Origin.PRIVATE),
            value,
            (unused, copy) -> statement.expand(target, sourceNaming(copy)));
      } else if (comp.symbols.isPointerOrAllocatable(comp.symbols.whole(target))
          && !comp.symbols.isCoindexed(target)) {
        // What is assigned may be the component's own storage, so only its parent is fixed now.
        int parent = ast.memberParent(target);
        record(
            view(parent),
            value,
            (place, copy) ->
                statement.expand(
                    build.member(
                        variables.nameFor(place, ast.type(parent)), ast.memberComponent(target)),
                    sourceNaming(copy)));
      } else {
        Value variable = place();
        if (variable instanceof View whole) {
          record(
              whole,
              value,
              (place, copy) ->
                  statement.expand(variables.nameFor(place, ast.type(target)), sourceNaming(copy)));
        } else {
          Value converted =
              operand == source ? value : operations.converted(value, ast.type(source));
          recordElements(variable, converted, null, sink);
        }
      }
    }

    /** For each iteration. */
    public void recordNotification() {
      if (notified != null) {
        notified.record(values.pin(coindexed.notifyVariable(comp.symbols.imageSelector(target))));
        emit.increase(notifications, build.one);
      }
    }

    /** The variable of the assignment, with nothing fetched from another image. */
    public Value place() {
      return ast.isLvalue(target) ? placeOf(target) : value(target);
    }

    /** Records an assignment for each element at which a mask, which may be null, is true. */
    public void recordElements(Value variable, Value value, Value mask, Stores.Sink sink) {
      Value settled = values.settle(value);
      stores.forEachPair(
          values.commonShape(variable, settled, mask),
          SweepOrder.forwards(rank(variable)),
          variable,
          settled,
          mask,
          (element, scalar) -> record(element, scalar, sink::accept));
    }

    private void record(View place, Value value, BiConsumer<View, View> assignment) {
      Value settled = values.settle(value);
      View copy =
          values.contiguous(
              value.type(),
              scratch.onHeap(values.bytes(settled)),
              value.length(),
              value.shape(),
              Origin.PRIVATE);
      stores.store(copy, settled);
      copies.record(value instanceof View whole ? copy.withLowers(whole.lowers()) : copy);
      places.record(values.pin(place));
      emit.increase(count, build.one);
      replay = assignment;
    }

    private @AstId int sourceNaming(View copy) {
      int operand = assignmentRules.unconverted(source);
      int name = variables.nameFor(copy, ast.type(operand));
      return operand == source ? name : build.convert(name, ast.type(source));
    }

    /** Makes the assignments, after the loops. */
    public void apply() {
      if (replay == null) {
        return;
      }
      places.rewind();
      copies.rewind();
      emit.loop(
          count,
          unused -> {
            View copy = copies.next();
            cleanups.scope(() -> replay.accept(nextPlace(), copy));
            objects.discard(copy);
            emit.runtime(RuntimeEntry.FREE, copy.address());
          });
      if (notified != null) {
        notified.rewind();
        emit.loop(notifications, unused -> coindexed.post(notified.next()));
      }
    }

    private View nextPlace() {
      View place = places.next();
      return place.origin().process() == NONE ? place : coindexed.fetch(place, true);
    }
  }
}
