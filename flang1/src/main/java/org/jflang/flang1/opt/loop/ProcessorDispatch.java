package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.MissedReasons;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.VectorMachine;

/**
 * Chooses the procedures that are compiled for AVX2 although the program must run on any x86-64
 * processor. The later passes shape their loops for the wider vectors, and flang2 adds a plain
 * version and the test that chooses between the two.
 *
 * <p>A second version takes time to compile, so the loops must outweigh the rest of the procedure,
 * and the subroutines that it hands its arrays to.
 */
public final class ProcessorDispatch extends LoopPass {
  /** How often a loop is taken to repeat the loops inside it. */
  private static final int REPEATS = 8;

  /** The work in vector loops that pays for compiling a statement again. */
  private static final double WORK_PER_STATEMENT = 0.2;

  /** What an external subroutine is taken to do, in the same measure. */
  private static final int WORK_OF_A_CALL = 16;

  /** The search for a recurrence compares the references of a loop in pairs. */
  private static final int LONGEST_LOOP = 1000;

  /** Only a generated file has more procedures that gain. */
  private static final int MOST_IN_FILE = 200;

  private final Map<Stmt, Double> weights = new HashMap<>();
  private Stmt heaviest;
  private double heaviestWork;
  private double vectorWork;
  private double calledWork;

  private ProcessorDispatch(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.PROCESSOR_DISPATCH, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    if (VectorMachine.mayBeWider(comp.options)) {
      comp.dispatches.setWide(body.procedure(), new ProcessorDispatch(comp, kept, body).pays());
    }
  }

  private boolean pays() {
    run();
    Stmt.forEach(
        analyses.tree.statements,
        stmt -> calledWork += callsExternal(stmt) ? WORK_OF_A_CALL * weightOf(stmt) : 0);
    return heaviest != null
        && vectorWork >= calledWork + WORK_PER_STATEMENT * Stmt.size(analyses.tree.statements)
        && fileHasRoom()
        && tryApply(heaviest);
  }

  private boolean fileHasRoom() {
    boolean hasRoom = comp.optimizations.count(Optimization.PROCESSOR_DISPATCH) < MOST_IN_FILE;
    if (!hasRoom) {
      comp.optimizations.missed(
          Optimization.PROCESSOR_DISPATCH,
          comp.std.position(heaviest.row),
          MissedReasons::missedForManyProcedures);
    }
    return hasRoom;
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt loop)) {
      return false;
    }
    double weight = weightOf(loop);
    Stmt.forEach(loop.body, inner -> weights.put(inner, weight * REPEATS));
    if (!loop.isInnermost()) {
      return false;
    }
    double work = weight * gainingWork(loop, before, weight > 1);
    vectorWork += work;
    if (work > heaviestWork) {
      heaviest = loop;
      heaviestWork = work;
    }
    return false;
  }

  private double weightOf(Stmt stmt) {
    return weights.getOrDefault(stmt, 1.0);
  }

  private boolean callsExternal(Stmt stmt) {
    int call = ast.is(stmt.node, AstKind.EVALUATE) ? ast.evaluateCall(stmt.node) : NONE;
    return ast.is(call, AstKind.PLAIN_CALL)
        && comp.syms.first(ast.plainCallProcedure(call)) == NONE;
  }

  /** That of one trip, or 0 if wider vectors would not speed it up. */
  private int gainingWork(LoopStmt loop, Definitions before, boolean isNested) {
    @AstId int[] nodes = Stmt.nodes(loop.body);
    Effects effects = analyses.effects(loop);
    if (!ast.is(loop.node, AstKind.LOOP)
        || loop.size() > LONGEST_LOOP
        || effects.hasExit()
        || !costs.vectors.haveVectorForms(nodes)
        || costs.vectors.waitsForTotal(loop)
        || !computes(nodes, effects)) {
      return 0;
    }
    // In a nest, the vectors may come to lie along an outer loop.
    LoopReferences references = analyses.references(before, loop);
    return isNested
            || (references.bounds(loop) != null
                && !costs.vectors.isShort(references, loop)
                && costs.vectors.mayVectorize(references, loop, node -> false))
        ? costs.vectors.work(effects, nodes)
        : 0;
  }

  /** A loop that only copies or fills is as fast as memory, or becomes a call of the C library. */
  private boolean computes(@AstId int[] nodes, Effects effects) {
    for (int node : nodes) {
      int value = ast.is(node, AstKind.ASSIGN) ? ast.assignValue(node) : node;
      if (costs.vectors.work(effects, value) > 1) {
        return true;
      }
    }
    return false;
  }
}
