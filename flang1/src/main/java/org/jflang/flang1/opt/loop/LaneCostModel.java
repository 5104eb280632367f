package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.Reduction;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.SimpleStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.VectorMachine;

/** Decides whether trips of different inner loops should run side by side, and how many. */
final class LaneCostModel {
  /** How many trips of an outer loop share a strip, the widest strips first, and when that pays. */
  record Choice(List<Integer> widths, RuntimeCondition pays) {}

  /**
   * How a nest runs along its diagonals.
   *
   * @param lines how many outer trips a diagonal crosses
   * @param lanes 1 for no vectors
   * @param leastTrips of the inner loop
   */
  record Diagonals(int lines, int lanes, int leastTrips) {}

  /** The copies of the work arrays are to stay in the second cache. */
  static final long MOST_WORK_BYTES = VectorMachine.SECOND_CACHE_BYTES;

  /** Addresses that are a multiple of this apart compete for one or two sets of the first cache. */
  static final int CONFLICT_BYTES = 2048;

  private static final int MOST_UNROLLED_TRIPS = 6;
  private static final int MOST_UNROLLED_STATEMENTS = 160;
  private static final int LEAST_LANES = 4;
  private static final int MOST_LANES = 16;

  /** For each scalar of a strip. More run out of registers. */
  private static final int MOST_VECTORS = 4;

  /** Wider strips leave more trips over. */
  private static final double GAIN_OF_DOUBLING = 1.3;

  /** A body of this size is written once more, for narrow strips of the trips that remain. */
  private static final int MOST_STATEMENTS_IN_TWO_WIDTHS = 30;

  /** The estimates are rough, and the code grows. */
  private static final double LEAST_GAIN = 1.5;

  /** Once the code is there, it is used for any loop that it gains this on. */
  private static final double LEAST_GAIN_WHEN_RUN = 1.1;

  /** A value that passes from trip to trip in an array goes through memory. */
  private static final double FORWARDING_CYCLES = 4;

  /** What an access costs beyond others if it has a line of the cache to itself. */
  private static final double LINE_CYCLES = 1;

  /** How much slower gathers and scatters are when their lines drive each other out. */
  private static final double CONFLICT_FACTOR = 4;

  /** Each line of a band is a stream in each array, and the prefetcher follows only so many. */
  private static final int FEWEST_LINES = 6;

  private static final int USUAL_LINES = 8;

  /** Short lines lie together in memory, and may have bands that fill more vectors. */
  static final int SHORT_LINE_POINTS = 256;

  static final int SHORT_LINES = 32;

  /** To find the ends of a diagonal, and start its loop. */
  private static final double DIAGONAL_CYCLES = 8;

  private final Compilation comp;
  private final Ast ast;
  private final LoopPass pass;
  private final VectorMachine machine;

  LaneCostModel(LoopPass pass) {
    this.pass = pass;
    comp = pass.comp;
    ast = comp.ast;
    machine = pass.costs.machine;
  }

  /** Whether a loop of a constant number of trips is better written out. */
  static boolean isUnrolled(long trips, List<Stmt> body) {
    return trips <= MOST_UNROLLED_TRIPS
        && trips * Stmt.size(body) <= MOST_UNROLLED_STATEMENTS
        && !Stmt.hasLoop(body);
  }

  /** Null if an outer loop is better as it is. */
  Choice stripsFor(LaneCandidate nest, List<Stmt> body, LaneSchedule schedule) {
    StripTiming usual = new StripTiming(nest, body, schedule, LoopTiming.USUAL_TRIPS);
    long bytes = Float.BYTES;
    for (LaneSchedule.Run run : schedule.runs) {
      bytes = Math.max(bytes, usual.workload(run).widestBytes());
    }
    Affine count = nest.bounds.count();
    long trips =
        count.isConstant() ? count.constant() / Math.abs(nest.bounds.step()) : Long.MAX_VALUE;
    int lanes = Math.max(LEAST_LANES, machine.lanes(bytes));
    boolean isSmall = Stmt.size(body) <= MOST_STATEMENTS_IN_TWO_WIDTHS;
    if (isSmall
        && 2L * lanes * bytes <= (long) MOST_VECTORS * machine.vectorBytes()
        && lanes < MOST_LANES
        && usual.gain(2 * lanes, 1) >= GAIN_OF_DOUBLING * usual.gain(lanes, 1)) {
      lanes *= 2;
    }
    while (lanes > trips - (nest.leavesWorkArrays ? 1 : 0) && lanes > 1) {
      lanes /= 2;
    }
    if (lanes < LEAST_LANES || usual.gain(lanes, 1) < LEAST_GAIN) {
      return null;
    }
    int width = lanes;
    int leastTrips = leastTrips(each -> new StripTiming(nest, body, schedule, each).gain(width, 1));
    RuntimeCondition pays = areLongEnough(nest, leastTrips);
    long left = count.isConstant() ? (trips - (nest.leavesWorkArrays ? 1 : 0)) % lanes : lanes - 1;
    boolean narrows = isSmall && left >= LEAST_LANES && usual.gain(LEAST_LANES, 1) >= LEAST_GAIN;
    return new Choice(
        narrows ? List.of(lanes, LEAST_LANES) : List.of(lanes),
        usual.gain(lanes, CONFLICT_FACTOR) < 1 ? pays.and(avoidsConflicts(nest)) : pays);
  }

  /** The processor overlaps the runs of a short loop by itself. */
  private static int leastTrips(IntToDoubleFunction gain) {
    int trips = LoopTiming.USUAL_TRIPS;
    while (trips > 1 && gain.applyAsDouble(trips * 3 / 4) >= LEAST_GAIN_WHEN_RUN) {
      trips = trips * 3 / 4;
    }
    return trips;
  }

  /** The condition that the innermost loops of unknown length make so many trips on average. */
  private RuntimeCondition areLongEnough(LaneCandidate nest, int leastTrips) {
    Affine spare = Affine.ZERO;
    List<LoopStmt> loops =
        nest.references.all().stream().map(MemoryReference::innermost).distinct().toList();
    for (LoopStmt loop : leastTrips > 1 ? loops : List.<LoopStmt>of()) {
      LoopBounds bounds = nest.references.bounds(loop);
      if (loop.isInnermost()
          && bounds != null
          && !bounds.count().isConstant()
          && nest.references.isInvariant(bounds.count())
          && pass.analyses.speculation().isSafe(bounds.count().terms())) {
        spare = spare.plus(bounds.count()).plus(-leastTrips);
      }
    }
    return RuntimeCondition.nonNegative(comp, spare);
  }

  /** The condition that the lanes' elements do not all fall into the same sets of the cache. */
  private RuntimeCondition avoidsConflicts(LaneCandidate nest) {
    RuntimeCondition all = RuntimeCondition.ALWAYS;
    for (Affine stride : laneStrides(nest.references)) {
      Affine rest =
          stride.isConstant()
              ? Affine.of(Math.floorMod(stride.constant(), CONFLICT_BYTES))
              : Affine.term(
                  pass.ops.machine(
                      IlmBinary.AND,
                      pass.make.value(stride),
                      comp.build.index(CONFLICT_BYTES - 1)));
      all = all.and(RuntimeCondition.nonNegative(comp, rest.plus(-1)));
    }
    return all;
  }

  /** Those of the later dimensions along which the outermost loop moves, where they may be read. */
  Set<Affine> laneStrides(LoopReferences references) {
    Set<Affine> strides = new LinkedHashSet<>();
    for (MemoryReference use : references.all()) {
      for (int dim = 1; use.isRegular() && dim < use.place().array().rank(); dim++) {
        Affine stride = use.place().array().strides().get(dim);
        if (use.place().subscripts().get(dim).coefficient(use.bounds().get(0).index()) != 0
            && pass.analyses.speculation().isSafe(stride.terms())) {
          strides.add(stride);
        }
      }
    }
    return strides;
  }

  /** Null if a nest of two loops is better as it is. */
  Diagonals diagonalsFor(@AstId int outerIndex, LoopStmt inner) {
    SymSet variables = new SymSet();
    for (int memory :
        AstWalker.all(ast, node -> ElementPlace.of(comp, node) != null, Stmt.nodes(inner.body))) {
      variables.add(ast.memoryVariable(memory));
    }
    int arrays = variables.size();
    LoopTiming usual = new LoopTiming(comp, pass.costs, LoopTiming.USUAL_TRIPS, branch -> false);
    double latency = usual.latency(inner);
    if (latency == 0) {
      return null;
    }
    int innerIndex = Effects.targetOf(ast, inner.node);
    Workload work =
        usual.workload(
            inner.body,
            memory ->
                Workload.Spread.of(
                    comp, memory, NONE, node -> node == outerIndex || node == innerIndex));
    int width = Math.min(machine.lanes(Math.max(Float.BYTES, work.widestBytes())), LEAST_LANES);
    // Every operand is gathered, so vectors gain only on divisions and functions.
    double inVectors = work.vectorCycles(machine, width) / width;
    int lanes = work.isCostly() && inVectors < LEAST_GAIN * work.scalarCycles() ? width : 1;
    int lines = lanes == 1 && arrays > 2 ? FEWEST_LINES : USUAL_LINES;
    double cycles =
        Math.max(
                Math.min(inVectors, work.scalarCycles()), (latency + 2 * FORWARDING_CYCLES) / lines)
            + DIAGONAL_CYCLES / lines
            + 1;
    IntToDoubleFunction gain =
        trips ->
            new LoopTiming(comp, pass.costs, trips, branch -> false).tripCycles(inner, 1) / cycles;
    return gain.applyAsDouble(LoopTiming.USUAL_TRIPS) < LEAST_GAIN
        ? null
        : new Diagonals(lines, lanes, Math.max(2 * LEAST_LANES, leastTrips(gain)));
  }

  /** What a strip takes, and what its trips take as they are. */
  private final class StripTiming {
    private final LaneCandidate nest;
    private final List<Stmt> body;
    private final LaneSchedule schedule;
    private final LoopTiming timing;

    StripTiming(LaneCandidate nest, List<Stmt> body, LaneSchedule schedule, int usualTrips) {
      this.nest = nest;
      this.body = body;
      this.schedule = schedule;
      timing = new LoopTiming(comp, pass.costs, usualTrips, branch -> !schedule.varies(branch));
    }

    /**
     * @param gatherFactor by which gathers and scatters are slower than usual
     */
    double gain(int lanes, double gatherFactor) {
      return lanes
          * timing.cycles(body, this::tripAsItIs)
          / cycles(schedule.steps, lanes, gatherFactor);
    }

    private double tripAsItIs(LoopStmt loop) {
      boolean isJammed =
          comp.optimizations.isOn(Optimization.UNROLL_AND_JAM)
              && JamCandidate.hasShape(nest.outer)
              && Reduction.in(comp, loop, pass.analyses.effects(loop)).stream()
                  .anyMatch(Reduction::isOrderedTotal);
      int strided =
          AstWalker.all(
                  ast,
                  node ->
                      ast.is(node, AstKind.MEMORY)
                          && timing.spreadAlong(loop, node) == Workload.Spread.APART
                          && !schedule.isInWorkArray(node)
                          && acrossLanes(node) == Workload.Spread.SIDE_BY_SIDE,
                  Stmt.nodes(
                      loop.body.stream().filter(stmt -> stmt instanceof SimpleStmt).toList()))
              .length;
      return timing.tripCycles(loop, isJammed ? LoopCostModel.JAMMED_TRIPS : 1)
          + strided * LINE_CYCLES;
    }

    Workload workload(LaneSchedule.Run run) {
      return timing.workload(run.statements(), this::acrossLanes);
    }

    private Workload.Spread acrossLanes(@AstId int memory) {
      if (schedule.isInWorkArray(memory)) {
        return schedule.varies(ast.memoryAddress(memory))
            ? Workload.Spread.APART
            : Workload.Spread.SIDE_BY_SIDE;
      }
      int index = nest.bounds.hasUnitStep() ? nest.bounds.index() : NONE;
      return Workload.Spread.of(
          comp, memory, index, node -> ast.isLvalue(node) && schedule.varies(node));
    }

    private double cycles(List<LaneSchedule.Step> steps, int lanes, double gatherFactor) {
      double cycles = 0;
      for (LaneSchedule.Step step : steps) {
        if (step instanceof LaneSchedule.SharedLoop shared) {
          LoopStmt loop = shared.loop();
          double latency = loop.isInnermost() ? timing.latency(loop) : 0;
          cycles +=
              timing.trips(loop)
                  * Math.max(cycles(shared.body(), lanes, gatherFactor), latency + 1);
        } else if (step instanceof LaneSchedule.SharedIf shared) {
          cycles +=
              (cycles(shared.then(), lanes, gatherFactor)
                      + cycles(shared.otherwise(), lanes, gatherFactor))
                  / 2;
        } else if (step instanceof LaneSchedule.Run run && run.isSerial()) {
          // A lane's own loop finds the elements of its work arrays apart.
          cycles += lanes * LEAST_GAIN * timing.cycles(run.statements());
        } else if (step instanceof LaneSchedule.Run run) {
          Workload work = workload(run);
          cycles +=
              work.vectorCycles(machine, lanes) + (gatherFactor - 1) * lanes * work.gatherCycles();
        }
      }
      return cycles;
    }
  }
}
