package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Address;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.VectorMachine;

/** Decides whether trips of different inner loops should share vectors, and how many. */
final class LaneCostModel {
  /** The copies of the work arrays are to stay in the second cache. */
  static final long MOST_WORK_BYTES = VectorMachine.SECOND_CACHE_BYTES;

  private static final int MOST_UNROLLED_TRIPS = 6;
  private static final int MOST_UNROLLED_STATEMENTS = 160;

  /** What a loop of unknown length is taken to make. */
  private static final int USUAL_TRIPS = 50;

  /** The estimates are rough, and the code grows. */
  private static final double LEAST_GAIN = 1.5;

  /** The processor looks about so many cycles ahead, into the next run of a short loop. */
  private static final double WINDOW_CYCLES = 100;

  /** A value that passes from trip to trip in an array goes through memory. */
  private static final double FORWARDING_CYCLES = 4;

  private final Compilation comp;
  private final Ast ast;
  private final VectorMachine machine;

  LaneCostModel(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    machine = VectorMachine.of(comp.options);
  }

  /** Idle lanes could raise exceptions that the source does not. */
  static boolean allowsVectors(Compilation comp, @SymId int procedure) {
    return comp.options.traps().isEmpty() && !comp.symbols.observesExceptions(procedure);
  }

  /** Whether a loop of a constant number of trips is better written out. */
  static boolean isUnrolled(long trips, List<Stmt> body) {
    return trips <= MOST_UNROLLED_TRIPS
        && trips * Stmt.size(body) <= MOST_UNROLLED_STATEMENTS
        && !Stmt.hasLoop(body);
  }

  /** How many trips of an outer loop should run side by side; 0 if it is better as it is. */
  int lanesFor(LaneCandidate nest, List<Stmt> body, LaneSchedule schedule) {
    Strips strips = new Strips(nest, schedule);
    long bytes = Float.BYTES;
    for (LaneSchedule.Run run : schedule.runs) {
      bytes = Math.max(bytes, strips.workload(run).widestBytes());
    }
    Affine count = nest.bounds.count();
    long trips =
        count.isConstant() ? count.constant() / Math.abs(nest.bounds.step()) : Long.MAX_VALUE;
    int lanes = Math.max(4, machine.lanes(bytes));
    while (lanes > trips - (nest.leavesWorkArrays ? 1 : 0) && lanes > 1) {
      lanes /= 2;
    }
    double gain = lanes * cycles(body) / strips.cycles(schedule.steps, lanes);
    return lanes >= 4 && gain >= LEAST_GAIN ? lanes : 0;
  }

  /** What some statements take as they are, with LLVM's vectors in their innermost loops. */
  private double cycles(List<Stmt> statements) {
    double cycles = 0;
    List<Stmt> plain = new ArrayList<>();
    for (Stmt stmt : statements) {
      if (stmt instanceof LoopStmt loop) {
        cycles += trips(loop) * (loop.isInnermost() ? tripCycles(loop) : cycles(loop.body));
      } else if (stmt instanceof IfStmt branch && branch.hasLoop()) {
        cycles += (cycles(branch.then) + cycles(branch.otherwise)) / 2;
      } else {
        plain.add(stmt);
      }
    }
    return cycles
        + new Workload(comp, plain, memory -> Workload.Spread.SIDE_BY_SIDE).scalarCycles();
  }

  private double tripCycles(LoopStmt loop) {
    int index = Effects.targetOf(ast, loop.node);
    Workload work =
        new Workload(comp, loop.body, memory -> spread(memory, index, node -> node == index));
    double latency = latency(loop, loop.body);
    if (latency > 0) {
      double exposed = Math.min(1, trips(loop) * latency / WINDOW_CYCLES);
      return Math.max(work.scalarCycles(), latency * exposed);
    }
    int lanes = machine.lanes(Math.max(1, work.widestBytes()));
    return Math.min(
        work.scalarCycles(), work.vectorCycles(machine, lanes) / Math.min(lanes, trips(loop)));
  }

  private double latency(LoopStmt loop, List<Stmt> body) {
    return Recurrence.latency(comp, Effects.targetOf(ast, loop.node), step(loop), body);
  }

  private long step(LoopStmt loop) {
    int step = ast.loopControlStep(ast.loopControl(loop.node));
    return step != NONE && comp.constants.isInteger(step) && !comp.constants.is(step, 0)
        ? comp.constants.longOf(step)
        : 1;
  }

  private double trips(LoopStmt loop) {
    int control = ast.loopControl(loop.node);
    Affine span =
        Affine.of(comp, ast.loopControlLast(control))
            .minus(Affine.of(comp, ast.loopControlFirst(control)));
    return span.isConstant() ? Math.max(1, (double) span.constant() / step(loop) + 1) : USUAL_TRIPS;
  }

  /** Where the elements lie that a reference uses for successive values of an index. */
  private Workload.Spread spread(@AstId int memory, @AstId int index, AstWalker.NodeTest varies) {
    int address = Address.of(comp, ast.memoryAddress(memory)).base();
    if (!AstWalker.any(ast, varies, address)) {
      return Workload.Spread.ONE_PLACE;
    }
    if (!ast.is(address, AstKind.ELEMENT)) {
      return Workload.Spread.APART;
    }
    int array = ast.elementArray(address);
    @AstId int[] parts = comp.asd.subscripts(ast.elementSubscripts(address));
    Affine first = Affine.of(comp, parts[0]);
    parts[0] = array;
    int stride =
        ast.accessLikelyStride(array) != NONE
            ? ast.accessLikelyStride(array)
            : comp.astli.item(ast.accessStrides(array), 0);
    boolean isNext =
        Math.abs(first.coefficient(index)) == 1
            && comp.constants.is(stride, comp.layout.elementBytes(ast.type(memory)))
            && !AstWalker.any(ast, varies, first.substitute(index, Affine.ZERO).terms())
            && !AstWalker.any(ast, varies, parts);
    return isNext ? Workload.Spread.SIDE_BY_SIDE : Workload.Spread.APART;
  }

  /** What a strip takes. */
  private final class Strips {
    private final LaneCandidate nest;
    private final LaneSchedule schedule;

    Strips(LaneCandidate nest, LaneSchedule schedule) {
      this.nest = nest;
      this.schedule = schedule;
    }

    Workload workload(LaneSchedule.Run run) {
      return new Workload(comp, run.statements(), this::acrossLanes);
    }

    private Workload.Spread acrossLanes(@AstId int memory) {
      if (schedule.isInWorkArray(memory)) {
        return schedule.varies(ast.memoryAddress(memory))
            ? Workload.Spread.APART
            : Workload.Spread.SIDE_BY_SIDE;
      }
      int index = nest.bounds.hasUnitStep() ? nest.bounds.index() : NONE;
      return spread(memory, index, node -> ast.isLvalue(node) && schedule.varies(node));
    }

    double cycles(List<LaneSchedule.Step> steps, int lanes) {
      double cycles = 0;
      for (LaneSchedule.Step step : steps) {
        if (step instanceof LaneSchedule.SharedLoop shared) {
          LoopStmt loop = shared.loop();
          double latency = loop.isInnermost() ? latency(loop, loop.body) : 0;
          cycles +=
              trips(loop)
                  * Math.max(
                      cycles(shared.body(), lanes), latency > 0 ? latency + FORWARDING_CYCLES : 1);
        } else if (step instanceof LaneSchedule.SharedIf shared) {
          cycles += (cycles(shared.then(), lanes) + cycles(shared.otherwise(), lanes)) / 2;
        } else if (step instanceof LaneSchedule.Run run) {
          // A lane's own loop finds the elements of its work arrays apart.
          cycles +=
              run.isSerial()
                  ? lanes * LEAST_GAIN * LaneCostModel.this.cycles(run.statements())
                  : workload(run).vectorCycles(machine, lanes);
        }
      }
      return cycles;
    }
  }
}
