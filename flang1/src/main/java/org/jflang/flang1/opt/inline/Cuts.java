package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmModule;

/** Chooses which procedures are cut, and where: outside loops, and where least is under way. */
@SuppressWarnings("subtyping") // Operations are counted and compared.
final class Cuts {
  /** The longest physics routines that people write cost about three quarters of this. */
  private static final int MOST_COST = 40_000;

  /** Of the code outside loops, and of any one basic block. A call counts as one here. */
  private static final int MOST_FLAT_COST = 5_000;

  private static final int MOST_LOOP_NESTS = 600;

  /** The usual cost of a piece. Up to about here, LLVM's time is in proportion to it. */
  private static final int PIECE = 400;

  /** A loop that costs no more stays in one piece. */
  private static final int WHOLE_LOOP = 10_000;

  private final Ilm ops;
  private final Region body;
  private final Regions regions;

  /** By row, counted from the body's first: how many runs a cut before that row would part. */
  private final int[] loopsCut;

  private final int[] usesCut;

  Cuts(Ilm ops, Region body, Regions regions) {
    this.ops = ops;
    this.body = body;
    this.regions = regions;
    loopsCut =
        crossings(
            regions.loops().stream().filter(loop -> regions.cost(loop) <= WHOLE_LOOP).toList());
    usesCut = crossings(regions.reaches());
  }

  static boolean areNeeded(IlmModule ilm, @IlmGlobalId int procedure) {
    Ilm ops = ilm.ops();
    @IlmId int[] body = ilm.body(procedure);
    int whole = InlineCosts.of(ops, body);
    if (whole <= MOST_FLAT_COST || whole > MOST_COST) {
      return whole > MOST_COST;
    }
    BitSet inLoops = new Regions(ilm, procedure).inLoopsUpTo(whole);
    int outside = 0;
    int inBlock = 0;
    int nests = 0;
    for (int i = 0; i < body.length && inBlock <= MOST_FLAT_COST; i++) {
      int cost = ops.is(body[i], IlmKind.CALL) ? 1 : InlineCosts.of(ops, body[i]);
      outside += inLoops.get(i) ? 0 : cost;
      inBlock = ops.is(body[i], IlmKind.LABEL) ? 0 : inBlock + cost;
      nests += inLoops.get(i) && !inLoops.get(i + 1) ? 1 : 0;
    }
    return Math.max(outside, inBlock) > MOST_FLAT_COST || nests > MOST_LOOP_NESTS;
  }

  private int[] crossings(Collection<Region> runs) {
    int[] counts = new int[body.length() + 1];
    for (Region run : runs) {
      counts[run.first() + 1 - body.first()]++;
      counts[run.last() + 1 - body.first()]--;
    }
    for (int i = 1; i < counts.length; i++) {
      counts[i] += counts[i - 1];
    }
    return counts;
  }

  /** Whether an operation needs the frame of the procedure itself, and so is a run of its own. */
  static boolean staysBehind(Ilm ops, @IlmId int op) {
    return ops.is(op, IlmKind.RETURN) || ops.is(op, IlmKind.STACK_ALLOCATE);
  }

  /** The whole body, in order. */
  List<Region> runs() {
    List<Region> runs = new ArrayList<>();
    for (int first = body.first(); first <= body.last(); ) {
      int next = staysBehind(ops, first) ? first + 1 : cutAfter(first);
      runs.add(new Region(first, next - 1));
      first = next;
    }
    return runs;
  }

  private @IlmId int cutAfter(@IlmId int first) {
    int best = NONE;
    int op = first + 1;
    for (; op <= body.last() && !staysBehind(ops, op); op++) {
      // Loads and stores of scalars cost nothing, but their number must be bounded too.
      int cost = Math.max(regions.cost(new Region(first, op - 1)), (op - first) / 16);
      if (best != NONE && cost > PIECE + PIECE / 2) {
        return best;
      }
      // Loops that GO TO makes may overlap without end.
      boolean mayCut = loopsCut[op - body.first()] == 0 || cost > 2 * WHOLE_LOOP;
      if (mayCut
          && cost >= PIECE
          && (best == NONE || usesCut[op - body.first()] < usesCut[best - body.first()])) {
        best = op;
      }
    }
    return op;
  }
}
