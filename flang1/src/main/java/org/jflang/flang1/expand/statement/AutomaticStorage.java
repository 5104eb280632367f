package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.ResultReserves;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeEntry;

/** Storage outside the frame for local variables that are automatic, or too large for it. */
public final class AutomaticStorage extends AbstractExpander {
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Variables variables;
  private final ResultReserves reserves;
  private final SymMap<ScratchStorage.Reserve> taken = new SymMap<>();

  /** Static: whether a call of the procedure is using its variables' homes. */
  private @AstId int homesInUse = NONE;

  /** Whether that was so when this call began. */
  private @AstId int isNested = NONE;

  public AutomaticStorage(
      ProcedureContext context,
      ArrayValues values,
      Descriptors descriptors,
      Variables variables,
      ResultReserves reserves) {
    super(context);
    this.values = values;
    this.descriptors = descriptors;
    this.variables = variables;
    this.reserves = reserves;
  }

  public void startProcedure() {
    taken.clear();
    homesInUse = NONE;
    isNested = NONE;
  }

  /** Only the outermost call of a procedure gets the static storage of its variables. */
  void claimHomes(@SymId int scope) {
    boolean hasHomes = false;
    for (int variable : syms.locals(scope)) {
      hasHomes |= comp.placements.home(variable) != NONE;
    }
    if (!hasHomes) {
      return;
    }
    if (homesInUse == NONE) {
      homesInUse = emit.staticFlag("active");
      isNested = emit.variable("nested", types.defaultLogical);
      Runnable release =
          () -> emit.ifThen(ops.not(isNested), () -> emit.assign(homesInUse, build.logical(false)));
      cleanups.forConstruct(() -> cleanups.add(release));
    }
    emit.assign(isNested, homesInUse);
    emit.assign(homesInUse, build.logical(true));
  }

  /** Data that is handed over to a task outlives this frame. */
  private ScratchStorage.Reserve reserveFor(Slot slot, @AstId int bytes) {
    int variable = slot.object();
    if (reserves.isOfferedFor(variable)) {
      return reserves.offered(slot);
    }
    if (comp.placements.home(variable) != NONE) {
      int room = ops.select(isNested, build.index(-1), bytes);
      taken.put(
          variable,
          new ScratchStorage.Reserve(ops.addressOf(comp.placements.home(variable)), room));
      return taken.get(variable);
    }
    if (!comp.placements.onHeap(variable)
        || comp.layout.isWatchedTarget(variable)
        || syms.has(syms.owner(variable), SymFact.HANDED_OVER)) {
      return scratch.none();
    }
    if (!taken.containsKey(variable)) {
      ScratchStorage.Reserve small =
          comp.constants.isInteger(bytes)
              ? scratch.none()
              : scratch.reserve(syms.type(variable), syms.shape(variable) != NONE);
      taken.put(variable, scratch.stacked(small));
    }
    return taken.get(variable);
  }

  /** Under {@code -Mstack_arrays}; but not in a BLOCK, which a loop may enter again and again. */
  boolean isOnStack(@SymId int variable) {
    return comp.options.has(Switch.STACK_ARRAYS)
        && comp.placements.onHeap(variable)
        && comp.placements.home(variable) == NONE
        && !comp.layout.isWatchedTarget(variable)
        && !types.isManaged(syms.type(variable))
        && !comp.symbols.is(syms.owner(variable), SymKind.BLOCK);
  }

  /** Finds room for a variable that is not in the frame. */
  void provide(Slot slot) {
    int variable = slot.object();
    View declared =
        variables.settle(
            variables.declaredView(
                variable,
                syms.type(variable),
                variables.declaredLength(variable),
                build.nullAddress,
                Origin.PRIVATE));
    int bytes = values.bytes(declared);
    @AstId int[] allocator = comp.argt.arguments(comp.placements.allocator(variable));
    if (allocator.length > 0) {
      descriptors.associate(
          slot,
          declared.movedTo(
              emit.runtime(
                  RuntimeEntry.OMP_ALLOCATE,
                  bytes,
                  scalar(allocator[0]),
                  scalar(allocator[1]),
                  emit.file(),
                  emit.line())));
      return;
    }
    int storage =
        isOnStack(variable)
            ? emit.call(ast.newStackStorage(types.address, NONE, bytes))
            : scratch.take(reserveFor(slot, bytes), bytes);
    descriptors.associate(slot, declared.movedTo(storage));
  }

  /** The reserve, if any, from which a variable was given room. */
  ScratchStorage.Reserve reserveOf(@SymId int variable) {
    return taken.containsKey(variable) ? taken.get(variable) : scratch.none();
  }
}
