package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Locale;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.ArrayPlace;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.Reduction;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;
import org.jflang.shared.options.VectorFunctions;
import org.jflang.shared.options.VectorMachine;

/**
 * The part of the cost model that foresees what LLVM's vectoriser makes of an innermost loop. Work
 * is counted in simple scalar operations, of which a processor does about three in a cycle.
 */
final class VectorCosts {
  /** The trips of a strip, whose buffers stay in the nearest cache. */
  static final int STRIP = 256;

  /** A branch that so few trips take is seldom mispredicted. */
  static final int FEW_OF_A_STRIP = STRIP / 16;

  static final int MOST_BUFFERS = 8;

  /** A shorter loop spends its time in the scalar remainder. */
  static final int LEAST_TRIPS = 16;

  /** What a processor gets done while one addition of reals waits for another. */
  private static final int WORK_OF_A_WAIT = 8;

  /** LLVM shuffles the values of so many neighbouring stores into whole vectors. */
  private static final int WIDEST_GROUP = 8;

  /** What vectors must save to pay for a store of one lane, with the spills that it brings. */
  private static final int WORK_OF_A_SCATTER = 8;

  /** That of a branch on data, which is now and then mispredicted. */
  private static final int BRANCH = 3;

  /** Of a loop whose ends get copies of their own. */
  private static final int MOST_COPIED_STATEMENTS = 120;

  private static final int QUOTIENT = Operation.DIVISION.work;

  private final Compilation comp;
  private final Ast ast;
  private final LoopAnalyses analyses;
  private final VectorMachine machine;

  VectorCosts(Compilation comp, LoopAnalyses analyses, VectorMachine machine) {
    this.machine = machine;
    this.comp = comp;
    this.analyses = analyses;
    ast = comp.ast;
  }

  /** The work of some nodes in one trip of a loop with these effects. Addresses are free. */
  int work(Effects loop, @AstId int... nodes) {
    return work(loop, false, nodes);
  }

  /** A thorough count also leaves out the cheap operations that LLVM moves out of the loop. */
  private int work(Effects loop, boolean isThorough, @AstId int[] nodes) {
    int[] total = {0};
    AstWalker.walk(
        ast,
        (node, walk) -> {
          int own = ownWork(node);
          boolean isMemory = ast.is(node, AstKind.MEMORY);
          if (ast.alias(node) != NONE
              || ((isMemory || own > 1 || (isThorough && ast.is(node, AstKind.BINARY)))
                  && loop.isInvariant(node))) {
            return;
          }
          total[0] += own;
          if (!isMemory) {
            walk.enter(node);
          }
        },
        nodes);
    return total[0];
  }

  /** The work of an operation, without that of its operands. */
  int ownWork(@AstId int node) {
    return switch (ast.kind(node)) {
      case IDENT, CONSTANT, PARENS, LOOP_HINT, CONTINUE -> 0;
      case ASSIGN -> ast.is(ast.assignTarget(node), AstKind.MEMORY) ? 1 : 0;
      default -> Math.max(1, Operation.of(comp, node).work);
    };
  }

  static boolean isInstruction(IlmFunction function) {
    return switch (function) {
      case SQRT, TRUNCATE, ROUND, FLOOR, CEILING, COPY_SIGN, FUSED_MULTIPLY_ADD -> true;
      default -> false;
    };
  }

  /** Whether vectors of every operation among some nodes exist. */
  boolean haveVectorForms(@AstId int... nodes) {
    return !analyses.isStrict() && !AstWalker.any(ast, this::lacksVectorForm, nodes);
  }

  private boolean lacksVectorForm(@AstId int node) {
    int type = ast.type(node);
    boolean isComplex = comp.types.isComplex(type);
    if ((comp.types.isReal(type) || isComplex) && !fitsLane(type)) {
      return true;
    }
    return switch (ast.kind(node)) {
      case PLAIN_CALL, RUNTIME_CALL, MACHINE_ATOMIC, COPY_BYTES, FILL_BYTES, GOTO, SWITCH, RETURN ->
          true;
      case MATH ->
          isComplex
              || !(isInstruction(ast.mathFunction(node))
                  || hasVectorFunction(ast.mathFunction(node).name().toLowerCase(Locale.ROOT)));
      case BINARY ->
          switch (ast.binaryOperator(node)) {
            case XTOX -> isComplex || !hasVectorFunction("pow");
            case XTOI -> !comp.constants.isInteger(ast.binaryRight(node));
            default -> false;
          };
      default -> false;
    };
  }

  boolean fitsLane(@DtypeId int type) {
    return comp.types.kind(type) == 4 || comp.types.kind(type) == 8;
  }

  private boolean hasVectorFunction(String stem) {
    return comp.optimizations.isOn(Optimization.VECTOR_MATHEMATICS)
        && !comp.options.has(Switch.SCALAR_LIBRARY)
        && !analyses.observesExceptions()
        && VectorFunctions.has(comp.options, stem);
  }

  /** Whether a counted loop has few trips, by its limits or by the extent that it walks along. */
  boolean isShort(LoopReferences references, LoopStmt loop) {
    LoopBounds bounds = references.bounds(loop);
    if (bounds.count().isConstant()) {
      return bounds.count().constant() < LEAST_TRIPS;
    }
    for (MemoryReference reference : references.in(loop)) {
      for (int dim = 0; reference.isRegular() && dim < reference.place().array().rank(); dim++) {
        // An extent of 1 is how old programs write *.
        Affine extent = reference.place().array().extents().get(dim);
        if (reference.place().subscripts().get(dim).coefficient(bounds.index()) != 0
            && extent.isConstant()
            && extent.constant() > 1
            && extent.constant() < LEAST_TRIPS) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether a reference in an innermost loop stays in its place, or goes on to the next element.
   */
  boolean isStream(MemoryReference reference) {
    if (!reference.isRegular()) {
      return false;
    }
    ArrayPlace place = reference.place();
    int index = reference.bounds().get(reference.bounds().size() - 1).index();
    Affine step = Affine.ZERO;
    for (int dim = 0; dim < place.array().rank(); dim++) {
      long factor = place.subscripts().get(dim).coefficient(index);
      step = step.plus(place.array().strides().get(dim).times(factor));
    }
    return step.is(0) || step.is(place.bytes()) || step.is(-place.bytes());
  }

  /**
   * Whether a counted loop, which is among the outermost of the references, can run in vectors.
   *
   * @param isHandled the scalars and elements whose recurrences the caller will remove
   */
  boolean mayVectorize(LoopReferences references, LoopStmt loop, AstWalker.NodeTest isHandled) {
    return haveVectorForms(Stmt.nodes(loop.body))
        && carriesOnlyReductions(references, loop, isHandled)
        && recurrence(references, loop, isHandled) == null;
  }

  boolean carriesOnlyReductions(
      LoopReferences references, LoopStmt loop, AstWalker.NodeTest isHandled) {
    Effects effects = analyses.effects(loop);
    TripScalars scalars = analyses.scalarsOf(loop);
    for (int scalar : effects.assignedScalars()) {
      boolean isOfOneTrip =
          scalars.isPrivate(scalar)
              && (scalars.isAlwaysAssigned(scalar) || !analyses.isLiveAfter(loop, scalar));
      if (scalar != references.bounds(loop).index()
          && !isOfOneTrip
          && !isHandled.test(scalar)
          && !isVectorReduction(loop, scalar)) {
        return false;
      }
    }
    return true;
  }

  /** LLVM keeps the order of a total only if a trip adds just one term to it. */
  boolean isVectorReduction(LoopStmt loop, @AstId int target) {
    Reduction reduction = null;
    for (int node : Stmt.nodes(loop.body)) {
      if (AstWalker.mentions(ast, node, target)) {
        Reduction step = Reduction.ofStep(comp, node);
        if (step == null
            || step.target() != target
            || AstWalker.mentions(ast, step.termOf(ast, node), target)
            || (reduction != null && !(step.equals(reduction) && step.mayReorder()))
            || !(step.mayReorder() || addsReal(node))) {
          return false;
        }
        reduction = step;
      }
    }
    return reduction != null;
  }

  private boolean addsReal(@AstId int step) {
    int value = ast.assignValue(step);
    return comp.types.isReal(ast.type(value))
        && (ast.is(value, AstKind.BINARY)
            ? ast.binaryOperator(value) == Operator.ADD
            : ast.machineBinaryOperator(value) == IlmBinary.ADD);
  }

  /**
   * A store that keeps the trips from running side by side, or null. LLVM itself tests whether
   * different variables overlap.
   */
  MemoryReference recurrence(
      LoopReferences references, LoopStmt loop, AstWalker.NodeTest isHandled) {
    Dependence dependence = new Dependence(comp, analyses, references);
    List<MemoryReference> own = references.in(loop);
    long step = references.bounds(loop).step();
    for (int at = 0; at < own.size(); at++) {
      MemoryReference store = own.get(at);
      if (!store.isWrite()
          || isHandled.test(store.memory())
          || (references.isInvariant(ast.memoryAddress(store.memory()))
              && isVectorReduction(loop, store.memory()))) {
        continue;
      }
      if (!store.isRegular() || !store.movesWith(0)) {
        return store;
      }
      for (int next = 0; next < own.size(); next++) {
        MemoryReference reference = own.get(next);
        if (reference.place() == null || !reference.place().array().equals(store.place().array())) {
          continue;
        }
        Dependence.Answer answer = dependence.between(reference, store, 1);
        Affine ahead = answer.mayMeet() ? answer.distances().get(0) : Affine.ZERO;
        boolean isReadFirst = next < at && !reference.isWrite();
        if (ahead == null
            || (ahead.isConstant()
                && !ahead.is(0)
                && !(isReadFirst && ahead.constant() * step > 0))) {
          return store;
        }
      }
    }
    return null;
  }

  /**
   * Whether an innermost loop takes as long as its additions to a total, which must keep their
   * order. Vectors would then only add overhead.
   */
  boolean waitsForTotal(LoopStmt loop) {
    return hasOrderedTotal(loop)
        && work(analyses.effects(loop), Stmt.nodes(loop.body)) <= WORK_OF_A_WAIT;
  }

  /**
   * Whether each trip of an innermost loop fills a block, such as a small matrix, with little work
   * for each element. LLVM would take every element out of its vector, and store it alone.
   */
  boolean fillsBlocks(LoopStmt loop, Definitions before) {
    if (loop.size() <= WIDEST_GROUP) {
      return false;
    }
    LoopReferences references = analyses.everyReference(before, loop);
    long scattered =
        references.bounds(loop) == null
            ? 0
            : references.all().stream().filter(VectorCosts::isStoreToBlock).count();
    return scattered > WIDEST_GROUP
        && work(references.effects, true, Stmt.nodes(loop.body)) <= scattered * WORK_OF_A_SCATTER;
  }

  private static boolean isStoreToBlock(MemoryReference reference) {
    if (!reference.isWrite() || !reference.isRegular()) {
      return false;
    }
    Affine step = reference.bytesPerTrip(0);
    return step.isConstant()
        && Math.abs(step.constant()) > WIDEST_GROUP * reference.place().bytes();
  }

  boolean hasOrderedTotal(LoopStmt loop) {
    return Reduction.in(comp, loop, analyses.effects(loop)).stream()
        .anyMatch(Reduction::isOrderedTotal);
  }

  boolean isFunction(@AstId int node) {
    return ownWork(node) >= Operation.FUNCTION.work;
  }

  boolean mayCopy(LoopStmt loop) {
    return loop.size() <= MOST_COPIED_STATEMENTS;
  }

  /** Whether vectors that do the work of all arms beat scalars that do only that of one. */
  boolean shouldBlend(LoopStmt loop, LoopStmt blended) {
    @AstId int[] nodes = Stmt.nodes(blended.body);
    int blends = AstWalker.all(ast, node -> ast.is(node, AstKind.SELECT), nodes).length;
    // Before AVX a blend takes three instructions.
    int all =
        work(analyses.effects(blended), nodes) + (machine.vectorBytes() > 16 ? 0 : 2 * blends);
    return all < lanes(nodes) * likelyWork(analyses.effects(loop), loop.body);
  }

  private int lanes(@AstId int... nodes) {
    AstWalker.NodeTest isWide =
        node ->
            (ast.is(node, AstKind.MEMORY)
                    ? !ast.memoryIsDescriptor(node)
                    : comp.types.isReal(ast.type(node)))
                && comp.layout.elementBytes(ast.type(node)) > Integer.BYTES;
    return machine.lanes(AstWalker.any(ast, isWide, nodes) ? Long.BYTES : Integer.BYTES);
  }

  /** Programs branch to spare work, so the cheaper arm is taken to run three times in four. */
  private int likelyWork(Effects loop, List<Stmt> statements) {
    AstList nodes = new AstList();
    statements.forEach(stmt -> nodes.add(stmt.node));
    int total = work(loop, nodes.toArray());
    for (Stmt stmt : statements) {
      if (stmt instanceof IfStmt branch) {
        int then = likelyWork(loop, branch.then);
        int otherwise = likelyWork(loop, branch.otherwise);
        total += BRANCH + (3 * Math.min(then, otherwise) + Math.max(then, otherwise)) / 4;
      }
    }
    return total;
  }

  /** They came with AVX. */
  boolean hasMaskedLoads(@DtypeId int type) {
    return machine.vectorBytes() > 16 && fitsLane(type) && !comp.types.isLogical(type);
  }

  boolean isWorthABuffer(Effects loop, @AstId int term) {
    return work(loop, term) >= QUOTIENT;
  }

  /**
   * Whether it pays to run some statements in a vector loop before the rest. In one loop, work is
   * hidden while the rest waits for its recurrence, and more of it if that divides.
   */
  boolean shouldSplit(LoopReferences references, List<Stmt> early, List<Stmt> late) {
    @AstId int[] first = Stmt.nodes(early);
    @AstId int[] rest = Stmt.nodes(late);

    int costly = 0;
    for (int node : AstWalker.all(ast, each -> ownWork(each) > 1, first)) {
      costly += references.isInvariant(node) ? 0 : ownWork(node);
    }
    boolean divides =
        AstWalker.any(
            ast, node -> ownWork(node) == QUOTIENT && !references.isInvariant(node), rest);
    return costly - work(references.effects, first) / lanes(first)
        > (divides ? 3 * QUOTIENT : WORK_OF_A_WAIT);
  }
}
