package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.VectorMachine;

/** About how many cycles some loops take as they are, with LLVM's vectors in the innermost ones. */
final class LoopTiming {
  /** What a loop of unknown length is usually taken to make. */
  static final int USUAL_TRIPS = 128;

  /** The processor looks about so many operations ahead, into the next run of a short loop. */
  private static final double WINDOW_OPERATIONS = 300;

  private final Compilation comp;
  private final Ast ast;
  private final VectorMachine machine;
  private final VectorCosts vectors;
  private final int usualTrips;
  private final AstWalker.NodeTest goesBothWays;

  /**
   * @param usualTrips what a loop of unknown length is taken to make
   * @param goesBothWays picks the IF constructs whose arms count alike. Any other is taken to
   *     choose its cheaper arm, so that no pass counts on work that may be rare
   */
  LoopTiming(
      Compilation comp, LoopCostModel costs, int usualTrips, AstWalker.NodeTest goesBothWays) {
    this.comp = comp;
    machine = costs.machine;
    vectors = costs.vectors;
    this.usualTrips = usualTrips;
    this.goesBothWays = goesBothWays;
    ast = comp.ast;
  }

  double cycles(List<Stmt> statements) {
    return cycles(statements, loop -> tripCycles(loop, 1));
  }

  /**
   * @param ofTrip gives the cycles of one trip of an innermost loop
   */
  double cycles(List<Stmt> statements, ToDoubleFunction<LoopStmt> ofTrip) {
    double cycles = 0;
    List<Stmt> plain = new ArrayList<>();
    for (Stmt stmt : statements) {
      if (stmt instanceof LoopStmt loop) {
        cycles +=
            trips(loop)
                * (loop.isInnermost() ? ofTrip.applyAsDouble(loop) : cycles(loop.body, ofTrip));
      } else if (stmt instanceof IfStmt branch && branch.hasLoop()) {
        cycles += (cycles(branch.then, ofTrip) + cycles(branch.otherwise, ofTrip)) / 2;
      } else {
        plain.add(stmt);
      }
    }
    return cycles + workload(plain, memory -> Workload.Spread.SIDE_BY_SIDE).scalarCycles();
  }

  Workload workload(List<Stmt> statements, Workload.Layout layout) {
    return new Workload(comp, vectors, statements, layout, goesBothWays);
  }

  /**
   * @param chains how many runs of the innermost loop advance together
   */
  double tripCycles(LoopStmt loop, int chains) {
    Workload work = workload(loop.body, memory -> spreadAlong(loop, memory));
    if (latency(loop) > 0) {
      double exposed = trips(loop) / (trips(loop) + WINDOW_OPERATIONS / Math.max(1, work.size()));
      double waits =
          Recurrence.shortest(comp, Effects.targetOf(ast, loop.node), step(loop), loop.body);
      return Math.max(work.scalarCycles(), waits * exposed / chains);
    }
    int lanes = machine.lanes(Math.max(1, work.widestBytes()));
    return Math.min(
        work.scalarCycles(), work.vectorCycles(machine, lanes) / Math.min(lanes, trips(loop)));
  }

  /** That of an innermost loop's recurrence, with masks for its branches. */
  double latency(LoopStmt loop) {
    return Recurrence.longest(comp, Effects.targetOf(ast, loop.node), step(loop), loop.body);
  }

  private long step(LoopStmt loop) {
    int step = ast.loopControlStep(ast.loopControl(loop.node));
    return step != NONE && comp.constants.isInteger(step) && !comp.constants.is(step, 0)
        ? comp.constants.longOf(step)
        : 1;
  }

  double trips(LoopStmt loop) {
    int control = ast.loopControl(loop.node);
    Affine span =
        Affine.of(comp, ast.loopControlLast(control))
            .minus(Affine.of(comp, ast.loopControlFirst(control)));
    return span.isConstant() ? Math.max(1, (double) span.constant() / step(loop) + 1) : usualTrips;
  }

  Workload.Spread spreadAlong(LoopStmt loop, @AstId int memory) {
    int index = Effects.targetOf(ast, loop.node);
    return Workload.Spread.of(comp, memory, index, node -> node == index);
  }
}
