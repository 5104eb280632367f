package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.options.Optimization;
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
    APART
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

  /** The share of the operations that a single trip makes, if each IF goes both ways alike. */
  private double made;

  private boolean hasNoVectorForm;

  Workload(Compilation comp, List<Stmt> statements, Layout layout) {
    this.comp = comp;
    this.layout = layout;
    ast = comp.ast;
    count(statements, 1);
  }

  /** The size of the widest number that is loaded, stored or computed; 0 if there is none. */
  long widestBytes() {
    return widestBytes;
  }

  boolean hasStrides() {
    return gathers + scatters > 0;
  }

  double scalarCycles() {
    int all = operations + gathers + scatters;
    double busy = Math.max(all / SCALARS_PER_CYCLE, divisions * DIVISION_CYCLES);
    return (busy + functions * FUNCTION_CYCLES) * made / Math.max(1, size());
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
            + lanes
                * (gathers * GATHER_CYCLES + scatters * SCATTER_CYCLES + branches * BRANCH_CYCLES);
    return Math.max(busy, vectors * divisions * DIVISION_CYCLES)
        + 1.5 * vectors * functions * FUNCTION_CYCLES;
  }

  private int size() {
    return operations + gathers + scatters + divisions + functions;
  }

  private void count(List<Stmt> statements, double share) {
    for (Stmt stmt : statements) {
      int before = size();
      boolean isAssignment = ast.is(stmt.node, AstKind.ASSIGN);
      AstWalker.walk(
          ast,
          (node, walk) -> count(node, walk, share < 1),
          isAssignment ? ast.assignValue(stmt.node) : stmt.node);
      if (isAssignment && ast.is(ast.assignTarget(stmt.node), AstKind.MEMORY)) {
        access(ast.assignTarget(stmt.node), true, share < 1);
        seen.add(ast.assignTarget(stmt.node));
      }
      made += share * (size() - before);
      if (stmt instanceof IfStmt branch) {
        count(branch.then, share / 2);
        count(branch.otherwise, share / 2);
      }
    }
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
      hasNoVectorForm |= comp.types.kind(type) > Double.BYTES;
    }
    switch (Operation.of(comp, node)) {
      case NONE -> {}
      case ADDITION -> operations += isComplex ? 2 : 1;
      case MULTIPLICATION -> operations += isComplex ? 4 : 1;
      case DIVISION -> {
        divisions += isComplex ? 2 : 1;
        hasNoVectorForm |= !comp.types.isReal(type);
      }
      case FUNCTION -> {
        functions++;
        hasNoVectorForm |= isComplex || !comp.options.has(Optimization.VECTOR_MATHEMATICS);
      }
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
