package org.jflang.flang2.codegen;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLocalMap;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmGlobalKind;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/**
 * Finds the loops that may store neighbouring values in each trip, and leave the last trip's value
 * in a scalar:
 *
 * <pre>
 * do i = 1, n
 *   last = z(i)
 *   z(i) = x(i) + y(i)     ! complex
 * end do
 * </pre>
 *
 * LLVM 22 narrows the vector loop of such stores to one trip at a time, and then takes the scalar
 * from a lane that belongs to the next trip. It does not narrow a loop that has a side effect.
 */
final class LastValues {
  /** LLVM narrows only a body of one simple block. The limit keeps tangled jumps quick. */
  private static final int LONGEST_LOOP = 2000;

  /** The variable in which an address lies. All that pointers lead to counts as one. */
  private record Root(IlmKind kind, int number) {}

  /** The first and last rows that may see a local's value from another block. */
  private record Uses(int first, int last) {}

  private final IlmModule ilm;
  private final Ilm ops;
  private final @IlmId int[] body;
  private final IlmLocalMap<Uses> uses = new IlmLocalMap<>();

  /** For the row of each loop's label, that of its last jump back. */
  private final Map<Integer, Integer> loopEnds = new HashMap<>();

  LastValues(IlmModule ilm, @IlmId int[] body) {
    this.ilm = ilm;
    this.body = body;
    ops = ilm.ops();
    findLoops();
    if (!loopEnds.isEmpty()) {
      findUses();
    }
  }

  private void findLoops() {
    Map<Integer, Integer> labelRows = new HashMap<>();
    for (int row = 0; row < body.length; row++) {
      int op = body[row];
      switch (ops.kind(op)) {
        case LABEL -> labelRows.put(ops.labelNumber(op), row);
        case JUMP -> noteJump(labelRows.get(ops.jumpLabel(op)), row);
        case BRANCH -> {
          noteJump(labelRows.get(ops.branchIfTrue(op)), row);
          noteJump(labelRows.get(ops.branchIfFalse(op)), row);
        }
        default -> {}
      }
    }
  }

  /** The label's row is null if it is yet to come. */
  private void noteJump(Integer labelRow, int row) {
    if (labelRow != null && row - labelRow <= LONGEST_LOOP) {
      loopEnds.put(labelRow, row);
    }
  }

  private void findUses() {
    IlmLocalMap<Integer> blockOfStore = new IlmLocalMap<>();
    int block = 0;
    for (int i = 0; i < body.length; i++) {
      int row = i;
      int op = body[row];
      if (ops.is(op, IlmKind.LABEL)) {
        block++;
      } else if (ops.is(op, IlmKind.STORE) && isLocal(ops.storeAddress(op))) {
        blockOfStore.put(ops.frameAddressLocal(ops.storeAddress(op)), block);
        noteEscape(ops.storeValue(op));
      } else if (ops.is(op, IlmKind.LOAD) && isLocal(ops.loadAddress(op))) {
        Integer stored = blockOfStore.get(ops.frameAddressLocal(ops.loadAddress(op)));
        if (stored == null || stored != block) {
          noteUse(ops.loadAddress(op), row);
        }
      } else if (!ops.is(op, IlmKind.DECLARE)) {
        ops.forEachChild(op, child -> noteUse(child, row));
      }
    }
  }

  private boolean isLocal(@IlmId int address) {
    return ops.is(address, IlmKind.FRAME_ADDRESS);
  }

  /** An address that is kept may be used anywhere. */
  private void noteEscape(@IlmId int value) {
    noteUse(value, 0);
    noteUse(value, body.length);
  }

  private void noteUse(@IlmId int address, int row) {
    if (isLocal(address)) {
      int local = ops.frameAddressLocal(address);
      Uses known = uses.containsKey(local) ? uses.get(local) : new Uses(row, row);
      uses.put(local, new Uses(Math.min(known.first(), row), Math.max(known.last(), row)));
    }
  }

  /** Whether a LABEL starts such a loop. */
  boolean isAtRisk(@IlmId int label) {
    int start = loopEnds.isEmpty() ? 0 : label - body[0];
    return loopEnds.containsKey(start) && new Loop(start, loopEnds.get(start)).isAtRisk();
  }

  private @IlmId int baseOf(@IlmId int address) {
    while (ops.is(address, IlmKind.INDEX)) {
      address = ops.indexBase(address);
    }
    return address;
  }

  private Root rootOf(@IlmId int address) {
    int base = baseOf(address);
    return switch (ops.kind(base)) {
      case FRAME_ADDRESS -> new Root(IlmKind.FRAME_ADDRESS, ops.frameAddressLocal(base));
      case STATIC_ADDRESS -> new Root(IlmKind.STATIC_ADDRESS, ops.staticAddressGlobal(base));
      case PARAMETER -> new Root(IlmKind.PARAMETER, ops.parameterIndex(base));
      default -> new Root(IlmKind.LOAD, 0);
    };
  }

  /** How a value changes from trip to trip; each kind takes in those before it. */
  private enum Change {
    NONE,
    COUNTED,
    FROM_ELEMENT;

    Change or(Change other) {
      return compareTo(other) < 0 ? other : this;
    }
  }

  private final class Loop {
    private final int start;
    private final int end;
    private final Change[] changes;
    private final Map<Root, Change> contents = new HashMap<>();

    /** The scalars that a trip reads before it assigns them. */
    private final Set<Root> carried = new HashSet<>();

    private final Set<Root> storedArrays = new HashSet<>();
    private int innerEnd;
    private boolean storesNeighbours;
    private boolean leavesValue;

    Loop(int start, int end) {
      this.start = start;
      this.end = end;
      changes = new Change[end - start];
    }

    boolean isAtRisk() {
      findCarried();
      // The second round sees what one trip leaves for the next.
      for (int round = 0; round < 2; round++) {
        storedArrays.clear();
        innerEnd = start;
        for (int row = start + 1; row < end; row++) {
          changes[row - start] = follow(body[row], row);
        }
      }
      return storesNeighbours && leavesValue;
    }

    private void findCarried() {
      Set<Root> loaded = new HashSet<>();
      Set<Root> stored = new HashSet<>();
      for (int row = start; row < end; row++) {
        int op = body[row];
        if (ops.is(op, IlmKind.LOAD) && !ops.is(ops.loadAddress(op), IlmKind.INDEX)) {
          loaded.add(rootOf(ops.loadAddress(op)));
        } else if (ops.is(op, IlmKind.STORE) && !ops.is(ops.storeAddress(op), IlmKind.INDEX)) {
          Root root = rootOf(ops.storeAddress(op));
          if (stored.add(root) && loaded.contains(root)) {
            carried.add(root);
            contents.put(root, Change.COUNTED);
          }
        }
      }
    }

    private Change changeOf(@IlmId int op) {
      int place = op - body[start];
      return (place > 0 && changes[place] != null) ? changes[place] : Change.NONE;
    }

    private Change contentsAt(@IlmId int address) {
      return changeOf(address) == Change.NONE
          ? contents.getOrDefault(rootOf(address), Change.NONE)
          : Change.FROM_ELEMENT;
    }

    private Change follow(@IlmId int op, int row) {
      Change[] change = {Change.NONE};
      switch (ops.kind(op)) {
        case LABEL -> innerEnd = Math.max(innerEnd, loopEnds.getOrDefault(row, row));
        case LOAD -> change[0] = contentsAt(ops.loadAddress(op));
        case STORE -> {
          int value = ops.storeValue(op);
          // LLVM may unroll an inner loop whole.
          boolean isSeveral = IlmTypes.isComplex(ops.type(value)) || row < innerEnd;
          store(ops.storeAddress(op), changeOf(value), isSeveral);
        }
        case COPY -> store(ops.copyDestination(op), contentsAt(ops.copySource(op)), true);
        case CALL -> {
          change[0] = Change.FROM_ELEMENT;
          if (ops.type(op) == IlmType.VOID && mayBeInlined(op)) {
            storesNeighbours = true;
            leavesValue = true;
          }
        }
        default -> ops.forEachChild(op, child -> change[0] = change[0].or(changeOf(child)));
      }
      return change[0];
    }

    private boolean mayBeInlined(@IlmId int call) {
      int callee = ops.callCallee(call);
      if (!ops.is(callee, IlmKind.STATIC_ADDRESS)) {
        return false;
      }
      int global = ops.staticAddressGlobal(callee);
      return ilm.globals().is(global, IlmGlobalKind.PROCEDURE)
          && ilm.globals().procedureFirst(global) != Ids.NONE;
    }

    private void store(@IlmId int address, Change value, boolean isSeveral) {
      Root root = rootOf(address);
      if (changeOf(address) != Change.NONE) {
        storesNeighbours |= !storedArrays.add(root) || isSeveral;
        return;
      }
      contents.merge(root, value, Change::or);
      // LLVM does not narrow a loop that carries a value from trip to trip.
      leavesValue |= value == Change.FROM_ELEMENT && !carried.contains(root) && outlasts(address);
    }

    private boolean outlasts(@IlmId int address) {
      if (!isLocal(address)) {
        return true;
      }
      Uses known = uses.get(ops.frameAddressLocal(address));
      return known != null && (known.first() < start || known.last() > end);
    }
  }
}
