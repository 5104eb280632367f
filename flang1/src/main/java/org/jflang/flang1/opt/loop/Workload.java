package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.Address;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.options.VectorMachine;

/**
 * The operations of some statements that hold no loop, and about how many cycles they take on a
 * current processor: one at a time, or for all lanes of a vector.
 */
final class Workload {
  /** Where the elements lie that the lanes of a vector use. */
  enum Spread {
    ONE_PLACE,
    SIDE_BY_SIDE,
    APART;

    /** For successive values of an index, which may be NONE, when some variables vary with it. */
    static Spread of(
        Compilation comp, @AstId int memory, @AstId int index, AstWalker.NodeTest varies) {
      Ast ast = comp.ast;
      int address = Address.of(comp, ast.memoryAddress(memory)).base();
      if (!AstWalker.any(ast, varies, address)) {
        return ONE_PLACE;
      }
      if (!ast.is(address, AstKind.ELEMENT)) {
        return APART;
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
      return isNext ? SIDE_BY_SIDE : APART;
    }
  }

  /** Tells that of a MEMORY node. */
  interface Layout {
    Spread of(@AstId int memory);
  }

  private static final double SCALARS_PER_CYCLE = 3.5;
  private static final double VECTORS_PER_CYCLE = 2.5;
  private static final double DIVISION_CYCLES = 4.5;
  private static final double FUNCTION_CYCLES = 20;

  /** For each lane: to put a number into a vector, or to take one out and store it. */
  private static final double GATHER_CYCLES = 0.6;

  private static final double SCATTER_CYCLES = 1;

  /** For each lane, where no instruction takes a mask. */
  private static final double BRANCH_CYCLES = 1.5;

  private final Compilation comp;
  private final Ast ast;
  private final Layout layout;
  private final AstSet seen = new AstSet();
  private int operations;
  private int divisions;
  private int functions;
  private int gathers;
  private int scatters;
  private int maskedAccesses;
  private int maskedApart;
  private long widestBytes;

  private final AstWalker.NodeTest goesBothWays;
  private final double scalarCycles;
  private boolean hasNoVectorForm;

  /**
   * @param goesBothWays as for {@link LoopTiming}
   */
  Workload(
      Compilation comp,
      VectorCosts vectors,
      List<Stmt> statements,
      Layout layout,
      AstWalker.NodeTest goesBothWays) {
    this.comp = comp;
    this.layout = layout;
    this.goesBothWays = goesBothWays;
    ast = comp.ast;
    hasNoVectorForm = !vectors.haveVectorForms(Stmt.nodes(statements));
    double made = count(statements, false);
    double busy =
        Math.max(
            (operations + gathers + scatters) / SCALARS_PER_CYCLE, divisions * DIVISION_CYCLES);
    scalarCycles = (busy + functions * FUNCTION_CYCLES) * made / Math.max(1, weight());
  }

  /** The size of the widest number that is loaded, stored or computed; 0 if there is none. */
  long widestBytes() {
    return widestBytes;
  }

  /** Whether divisions and functions take longer than all else. */
  boolean isCostly() {
    return divisions * DIVISION_CYCLES + functions * FUNCTION_CYCLES
        >= (operations + gathers + scatters) / SCALARS_PER_CYCLE;
  }

  /** For each lane. */
  double gatherCycles() {
    return gathers * GATHER_CYCLES + scatters * SCATTER_CYCLES;
  }

  double scalarCycles() {
    return scalarCycles;
  }

  /** For all of so many lanes. */
  double vectorCycles(VectorMachine machine, int lanes) {
    if (hasNoVectorForm) {
      return 2 * lanes * scalarCycles();
    }
    double vectors = Math.max(1, lanes * widestBytes / machine.vectorBytes());
    int branches = machine.vectorBytes() > 16 ? maskedApart : maskedAccesses;
    double busy =
        vectors * operations / VECTORS_PER_CYCLE
            + lanes * (gatherCycles() + branches * BRANCH_CYCLES);
    return Math.max(busy, vectors * divisions * DIVISION_CYCLES)
        + 1.5 * vectors * functions * FUNCTION_CYCLES;
  }

  /** The number of operations. */
  int size() {
    return operations + gathers + scatters + divisions + functions;
  }

  /** What the operations so far would take one after another, with none waiting. */
  private double weight() {
    return (operations + gathers + scatters) / SCALARS_PER_CYCLE
        + divisions * DIVISION_CYCLES
        + functions * FUNCTION_CYCLES;
  }

  /** Gives the weight of the operations that a single trip is taken to make. */
  private double count(List<Stmt> statements, boolean isMasked) {
    double made = 0;
    for (Stmt stmt : statements) {
      double before = weight();
      boolean isAssignment = ast.is(stmt.node, AstKind.ASSIGN);
      AstWalker.walk(
          ast,
          (node, walk) -> count(node, walk, isMasked),
          isAssignment ? ast.assignValue(stmt.node) : stmt.node);
      if (isAssignment && ast.is(ast.assignTarget(stmt.node), AstKind.MEMORY)) {
        access(ast.assignTarget(stmt.node), true, isMasked);
        seen.add(ast.assignTarget(stmt.node));
      }
      made += weight() - before;
      if (stmt instanceof IfStmt branch) {
        double ifTrue = count(branch.then, true);
        double ifFalse = count(branch.otherwise, true);
        made +=
            sparesOneTrip(ast.ifThenCondition(stmt.node))
                ? ifTrue
                : goesBothWays.test(stmt.node) ? (ifTrue + ifFalse) / 2 : Math.min(ifTrue, ifFalse);
      }
    }
    return made;
  }

  /** As {@code i /= j} does. */
  private boolean sparesOneTrip(@AstId int condition) {
    return ast.is(condition, AstKind.BINARY)
        && ast.binaryOperator(condition) == Operator.NE
        && comp.types.isInteger(ast.type(ast.binaryLeft(condition)))
        && !AstWalker.any(ast, node -> ast.is(node, AstKind.MEMORY), condition)
        && !comp.constants.isInteger(ast.binaryRight(condition));
  }

  private void count(@AstId int node, AstWalker walk, boolean isMasked) {
    if (!seen.add(node)) {
      return;
    }
    int type = ast.type(node);
    if (ast.is(node, AstKind.MEMORY)) {
      access(node, false, isMasked);
      return;
    }
    walk.enter(node);
    boolean isComplex = comp.types.isComplex(type);
    if (comp.types.isReal(type) || isComplex) {
      widestBytes = Math.max(widestBytes, comp.types.kind(type));
    }
    switch (Operation.of(comp, node)) {
      case FREE -> {}
      case ADDITION -> operations += isComplex ? 2 : 1;
      case MULTIPLICATION -> operations += isComplex ? 4 : 1;
      case DIVISION, ROOT -> {
        divisions += isComplex ? 2 : 1;
        hasNoVectorForm |= !comp.types.isReal(type);
      }
      case FUNCTION, POWER -> functions++;
    }
  }

  private void access(@AstId int memory, boolean isStore, boolean isMasked) {
    Spread spread = layout.of(memory);
    int parts = comp.types.isComplex(ast.type(memory)) ? 2 : 1;
    if (spread != Spread.APART) {
      operations += parts * parts;
    } else if (isStore) {
      scatters += parts;
    } else {
      gathers += parts;
    }
    if (spread != Spread.ONE_PLACE) {
      widestBytes = Math.max(widestBytes, comp.layout.elementBytes(ast.type(memory)) / parts);
      maskedAccesses += isMasked ? 1 : 0;
      maskedApart += isMasked && spread == Spread.APART ? 1 : 0;
    }
  }
}
