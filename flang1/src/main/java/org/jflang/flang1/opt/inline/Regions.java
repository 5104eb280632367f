package org.jflang.flang1.opt.inline;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLocalId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmModule;

/** The loops of one ILM procedure, and which parts of it can have two versions. */
@SuppressWarnings("subtyping") // Operations are counted and compared.
final class Regions {
  private final IlmModule ilm;
  private final Ilm ops;
  private final @IlmId int[] body;

  /** From each label that a later operation names, to the last that does. Shortest first. */
  private final List<Region> loops = new ArrayList<>();

  /** For a value, the run from it to its last use; for a label, that of the jumps to it. */
  private final Int2ObjectMap<Region> reaches = new Int2ObjectOpenHashMap<>();

  private final Int2ObjectMap<Region> usesOfLocals = new Int2ObjectOpenHashMap<>();
  private final int[] costBefore;
  private int highestLabel;

  Regions(IlmModule ilm, @IlmGlobalId int procedure) {
    this.ilm = ilm;
    ops = ilm.ops();
    body = ilm.body(procedure);
    costBefore = new int[body.length + 1];
    Int2IntMap labels = new Int2IntOpenHashMap();
    for (int i = 0; i < body.length; i++) {
      costBefore[i + 1] = costBefore[i] + InlineCosts.of(ops, body[i]);
      if (ops.is(body[i], IlmKind.LABEL)) {
        labels.put(ops.labelNumber(body[i]), body[i]);
        highestLabel = Math.max(highestLabel, ops.labelNumber(body[i]));
      }
    }
    for (int op : body) {
      forEachTarget(op, label -> extend(reaches, labels.get(label), labels.get(label), op));
      ops.forEachChild(op, operand -> noteUse(operand, op));
    }
    for (int op : body) {
      if (ops.is(op, IlmKind.LABEL) && reaches.containsKey(op) && reaches.get(op).last() > op) {
        loops.add(new Region(op, reaches.get(op).last()));
      }
    }
    loops.sort(Comparator.comparingInt(Region::length));
  }

  private void noteUse(@IlmId int value, @IlmId int user) {
    extend(reaches, value, value, user);
    if (ops.is(value, IlmKind.FRAME_ADDRESS) && !ops.is(user, IlmKind.DECLARE)) {
      extend(usesOfLocals, ops.frameAddressLocal(value), value, user);
    }
  }

  private static void extend(
      Int2ObjectMap<Region> runs, int key, @IlmId int one, @IlmId int other) {
    runs.put(key, runs.getOrDefault(key, new Region(one, one)).including(one).including(other));
  }

  void forEachTarget(@IlmId int op, IntConsumer action) {
    switch (ops.kind(op)) {
      case JUMP -> action.accept(ops.jumpLabel(op));
      case BRANCH -> {
        action.accept(ops.branchIfTrue(op));
        action.accept(ops.branchIfFalse(op));
      }
      case SWITCH -> {
        action.accept(ops.switchOtherwise(op));
        for (int way : ops.switchCases(op)) {
          action.accept(ilm.cases().label(way));
        }
      }
      default -> {}
    }
  }

  int highestLabel() {
    return highestLabel;
  }

  List<Region> loops() {
    return loops;
  }

  /** The runs over which a value, a label or a local is in use. */
  List<Region> reaches() {
    return Stream.concat(reaches.values().stream(), usesOfLocals.values().stream()).toList();
  }

  /** The rows, counted from the body's first, that lie in a loop of at most some cost. */
  BitSet inLoopsUpTo(int cost) {
    BitSet rows = new BitSet();
    for (Region loop : loops) {
      if (cost(loop) <= cost) {
        rows.set(loop.first() - body[0], loop.last() + 1 - body[0]);
      }
    }
    return rows;
  }

  /** The loops that hold an operation, innermost first. */
  List<Region> loopsAround(@IlmId int op) {
    return loops.stream().filter(loop -> loop.holds(op)).toList();
  }

  /**
   * Those that hold no loop but short ones, which LLVM unrolls; in order, and none within another.
   */
  List<Region> innermostLoops() {
    NavigableMap<Integer, Region> found = new TreeMap<>();
    for (Region loop : loops) {
      Map<Integer, Region> within = found.subMap(loop.first(), true, loop.last(), true);
      if (within.values().stream().allMatch(this::isShort)) {
        within.clear();
        found.put(loop.first(), loop);
      }
    }
    return List.copyOf(found.values());
  }

  boolean hasOnlyShortLoops() {
    return loops.stream().allMatch(this::isShort);
  }

  /** Whether it ends as a counted loop does, and at a small constant. */
  private boolean isShort(Region loop) {
    int branch = loop.last() - 2; // A label and the jump back follow it.
    if (!loop.holds(branch)
        || !ops.is(branch, IlmKind.BRANCH)
        || !ops.is(ops.branchCondition(branch), IlmKind.COMPARE)
        || ops.compareCondition(ops.branchCondition(branch)) != IlmCondition.LESS) {
      return false;
    }
    int bound = ops.compareRight(ops.branchCondition(branch));
    return ops.is(bound, IlmKind.CONSTANT) && ops.constantLow(bound) <= InlineCosts.LAST_TRIP;
  }

  /** All but the first rows, which only name parameters and variables. */
  Region afterPrologue() {
    int start = 0;
    while (start < body.length - 1 && onlyNames(body[start])) {
      start++;
    }
    // An address that the first statement uses belongs to it.
    while (start > 0 && ops.is(body[start - 1], IlmKind.FRAME_ADDRESS)) {
      start--;
    }
    return new Region(body[start], body[body.length - 1]);
  }

  private boolean onlyNames(@IlmId int op) {
    return switch (ops.kind(op)) {
      case PARAMETER, FRAME_ADDRESS, DECLARE -> true;
      default -> false;
    };
  }

  int cost(Region region) {
    return costBefore[region.last() - body[0] + 1] - costBefore[region.first() - body[0]];
  }

  /** Whether it is entered only at its top, and none of its values is used after it. */
  boolean canBeDoubled(Region region) {
    for (int op : region.operations()) {
      boolean isTop = op == region.first() && ops.is(op, IlmKind.LABEL);
      if (!isTop && reaches.containsKey(op) && !region.holds(reaches.get(op))) {
        return false;
      }
    }
    return true;
  }

  boolean isUsedOnlyIn(@IlmLocalId int local, Region region) {
    return usesOfLocals.containsKey(local) && region.holds(usesOfLocals.get(local));
  }
}
