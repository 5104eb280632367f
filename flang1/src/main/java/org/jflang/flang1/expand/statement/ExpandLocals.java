package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.expand.assign.PointerAssignment;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.object.LengthParameters;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SymToSym;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Sets up the variables of a procedure or block when it is entered, and ends them when it is left.
 */
public final class ExpandLocals extends AbstractExpander {
  private final Descriptors descriptors;
  private final Variables variables;
  private final ManagedObjects objects;
  private final Stores stores;
  private final Lifetimes lifetimes;
  private final LengthParameters lengthParameters;
  private final CoarrayStorage coarrays;
  private final AutomaticStorage automatics;
  private final LocalPresets presets;
  private final PointerAssignment pointers;
  private final SymSet created = new SymSet();
  private final SymToSym doneFlags = new SymToSym();

  public ExpandLocals(
      ProcedureContext context,
      Descriptors descriptors,
      Variables variables,
      ManagedObjects objects,
      Stores stores,
      Lifetimes lifetimes,
      LengthParameters lengthParameters,
      CoarrayStorage coarrays,
      AutomaticStorage automatics,
      LocalPresets presets,
      PointerAssignment pointers) {
    super(context);
    this.descriptors = descriptors;
    this.variables = variables;
    this.objects = objects;
    this.stores = stores;
    this.lifetimes = lifetimes;
    this.lengthParameters = lengthParameters;
    this.coarrays = coarrays;
    this.automatics = automatics;
    this.presets = presets;
    this.pointers = pointers;
  }

  /** A CREATE statement. A procedure has one for each entry, and all of them share one way out. */
  public void create(@SymId int scope, @SymId int[] skipped) {
    SymSet others = new SymSet();
    for (int variable : skipped) {
      others.add(variable);
    }
    boolean isFirst = created.add(scope) && !syms.has(scope, SymFact.HANDED_OVER);
    automatics.claimHomes(scope);
    if (syms.has(scope, SymFact.START_UP)) {
      for (int variable : syms.locals(syms.owner(scope))) {
        if (comp.symbols.holdsLengths(variable)) {
          establish(variable);
        }
      }
    }
    for (int variable : syms.locals(scope)) {
      if (comp.symbols.holdsLengths(variable) && comp.layout.keepsValue(variable)) {
        establishOnce(variable);
      }
      if (!hasLifetime(variable)) {
        continue;
      }
      Slot slot = variables.slot(variable);
      if (syms.has(variable, SymFlag.DUMMY)) {
        if (!others.contains(variable) && syms.intent(variable) == Intent.OUT) {
          emit.ifThen(
              syms.has(variable, SymFlag.OPTIONAL)
                  ? ops.notNull(slot.address())
                  : build.logical(true),
              () -> lifetimes.clear(slot));
        }
        continue;
      }
      if (!others.contains(variable)) {
        begin(slot);
      } else if (comp.placements.onHeap(variable)) {
        descriptors.nullify(slot);
      }
      if (isFirst
          && !syms.has(variable, SymFlag.RESULT)
          && !comp.symbols.is(scope, SymKind.PROGRAM)) {
        cleanups.forConstruct(() -> cleanups.add(() -> end(slot)));
      }
    }
  }

  /** An ADOPT statement. */
  public void adopt(@SymId int scope) {
    for (int variable : syms.locals(scope)) {
      if (hasLifetime(variable)) {
        cleanups.forConstruct(() -> cleanups.add(() -> end(variables.slot(variable))));
      }
    }
  }

  private boolean hasLifetime(@SymId int local) {
    return (comp.symbols.is(local, SymKind.VARIABLE) || syms.has(local, SymFlag.POINTER))
        && !syms.has(local, SymFlag.CRAY_POINTEE)
        && !syms.has(local, SymFlag.ASSOCIATE_NAME)
        && !comp.layout.keepsValue(local);
  }

  private void establish(@SymId int variable) {
    int initial = syms.definition(variable);
    if (initial != NONE) {
      cleanups.scope(() -> stores.store(variables.view(variables.slot(variable)), value(initial)));
      return;
    }
    lengthParameters.establish(
        variables.view(variables.slot(variable)), lengthParameters.declaredFor(variable));
    for (int action : syms.actions(variable)) {
      cleanups.scope(() -> giveData(action));
    }
  }

  /** One of the assignments that a DATA statement stands for. It calls no procedure. */
  private void giveData(@AstId int action) {
    if (ast.is(action, AstKind.POINTER_ASSIGN)) {
      pointers.pointTo(
          slotOf(ast.pointerAssignPointer(action)), ast.pointerAssignTarget(action), NONE);
      return;
    }
    Value target = value(ast.assignTarget(action));
    Value value = value(ast.assignValue(action));
    stores.forEachPair(
        target.shape(),
        SweepOrder.forwards(rank(target)),
        target,
        value,
        null,
        (element, scalar) -> {
          objects.discard(element);
          stores.storeScalar(element, scalar);
        });
  }

  /** A saved variable gets its lengths when its scope is first entered. */
  private void establishOnce(@SymId int variable) {
    int done = doneFlags.get(variable);
    if (done == NONE) {
      done = ast.identSym(emit.staticFlag("ready"));
      doneFlags.put(variable, done);
    }
    int flag = build.ident(done);
    emit.ifThen(
        ops.not(flag),
        () -> {
          emit.assign(flag, build.logical(true));
          establish(variable);
        });
  }

  private void begin(Slot slot) {
    int variable = slot.object();
    if (comp.symbols.isPointerOrAllocatable(variable)) {
      descriptors.nullify(slot);
      return;
    }
    if (comp.layout.representation(variable) != Representation.DIRECT) {
      automatics.provide(slot);
    }
    if (lifetimes.hasDefault(syms.type(variable))) {
      lifetimes.initialize(variables.view(slot));
    }
    presets.preset(slot);
    if (comp.symbols.holdsLengths(variable)) {
      establish(variable);
      if (comp.layout.isAutomaticResult(variable)) {
        lengthParameters.keepingSample(
            slot, variables.view(slot), lengthParameters.declaredFor(variable), null, () -> {});
      }
    }
  }

  private void end(Slot slot) {
    coarrays.leave(slot);
    if (comp.placements.allocator(slot.object()) != NONE) {
      if (types.isManaged(syms.type(slot.object()))) {
        objects.end(variables.view(slot));
      }
      emit.runtime(RuntimeEntry.OMP_FREE, dataAddress(slot));
    } else if (syms.has(slot.object(), SymFlag.ALLOCATABLE)
        || (comp.placements.onHeap(slot.object()) && !automatics.isOnStack(slot.object()))) {
      lifetimes.free(slot, automatics.reserveOf(slot.object()), () -> variables.view(slot));
    } else if (!syms.has(slot.object(), SymFlag.POINTER)
        && types.isManaged(syms.type(slot.object()))) {
      objects.end(variables.view(slot));
    }
  }
}
