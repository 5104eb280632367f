package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.options.Optimization;

/**
 * Runs the few trips at a loop's ends apart, where that settles tests and clamps of the index in
 * all the others. These can then run in vectors, with plain loads.
 *
 * <pre>
 * do i = 1, n                         do i = 1, 1; ...
 *   k = min(i + 1, n)                 do i = 2, n - 1
 *   if (i &gt; 1) b(i) = a(i - 1)          k = i + 1; b(i) = a(i - 1); c(i) = a(k)
 *   c(i) = a(k)                       do i = n, n; ...
 * </pre>
 *
 * The trips keep their order, so it is always legal.
 */
public final class BoundaryPeeling extends LoopPass {
  /** The most trips at either end. */
  private static final int MOST_TRIPS = 4;

  private BoundaryPeeling(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.BOUNDARY_PEELING, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new BoundaryPeeling(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    LoopStmt loop = comparesIntegers(siblings.get(at)) ? vectorCandidate(siblings.get(at)) : null;
    if (loop == null || !costs.vectors.mayCopy(loop)) {
      return false;
    }
    LoopReferences references = analyses.references(before, loop);
    if (!suitsStrips(references, loop)
        || references.bounds(loop).step() != 1
        || !references.isInvariant(make.first(loop))
        || !references.isInvariant(make.last(loop))) {
      return false;
    }
    Interior interior = new Interior(references, references.bounds(loop));
    LoopStmt simpler = loop.withBody(interior.of(loop.body, references.invariants.fork()));
    if (interior.head + interior.tail == 0
        || !costs.vectors.mayVectorize(analyses.references(before, simpler), simpler, any -> false)
        || !tryApply(loop)) {
      return false;
    }
    replace(siblings, at, at + 1, finish(peeled(loop, simpler, interior)));
    return true;
  }

  private boolean comparesIntegers(Stmt stmt) {
    return stmt instanceof LoopStmt loop
        && loop.isInnermost()
        && AstWalker.any(ast, node -> operandsOf(node).length > 0, Stmt.nodes(loop.body));
  }

  /** Those of a comparison, minimum, maximum or remainder of integers; none of any other node. */
  private @AstId int[] operandsOf(@AstId int node) {
    @AstId int[] operands = {};
    if (ast.is(node, AstKind.BINARY) && comp.types.isLogical(ast.type(node))) {
      operands = new @AstId int[] {ast.binaryLeft(node), ast.binaryRight(node)};
    } else if (ast.is(node, AstKind.MACHINE_BINARY)
        && EnumSet.of(IlmBinary.MINIMUM, IlmBinary.MAXIMUM, IlmBinary.REMAINDER)
            .contains(ast.machineBinaryOperator(node))) {
      operands = new @AstId int[] {ast.machineBinaryLeft(node), ast.machineBinaryRight(node)};
    }
    return operands.length > 0 && comp.types.isInteger(ast.type(operands[0]))
        ? operands
        : new @AstId int[0];
  }

  /** A part with no trips is left out, so the index ends as it would have and cannot overflow. */
  private List<Stmt> peeled(LoopStmt loop, LoopStmt simpler, Interior interior) {
    int first = ops.convert(make.first(loop), comp.types.index);
    int last = ops.convert(make.last(loop), comp.types.index);
    int low = ops.plusConstant(first, interior.head);
    int high = ops.plusConstant(last, -interior.tail);
    LoopStmt edge = make.inScalars(loop);
    List<Stmt> code = new ArrayList<>();
    code.add(make.assign(loop, interior.bounds.index(), make.first(loop)));
    if (interior.head > 0) {
      code.addAll(part(edge, first, ops.min(ops.plusConstant(low, -1), last)));
    }
    code.addAll(part(simpler, low, high));
    if (interior.tail > 0) {
      code.addAll(part(edge, ops.max(ops.plusConstant(high, 1), low), last));
    }
    return code;
  }

  private List<Stmt> part(LoopStmt loop, @AstId int first, @AstId int last) {
    int index = Effects.targetOf(ast, loop.node);
    int head =
        make.head(
            index,
            narrowed(first, ast.type(index)),
            narrowed(last, ast.type(index)),
            NONE,
            ast.loopOrder(loop.node));
    return make.branch(
        loop, ops.binary(Operator.LE, first, last), List.of(loop.withHead(head)), List.of());
  }

  private @AstId int narrowed(@AstId int limit, @DtypeId int type) {
    return make.value(Affine.of(comp, limit), type);
  }

  /** The trips that are left, which become fewer with each question that is settled. */
  private final class Interior {
    final LoopBounds bounds;
    long head;
    long tail;
    private final LoopReferences references;

    Interior(LoopReferences references, LoopBounds bounds) {
      this.references = references;
      this.bounds = bounds;
    }

    List<Stmt> of(List<Stmt> statements, Definitions here) {
      List<Stmt> result = new ArrayList<>();
      for (Stmt stmt : statements) {
        int node =
            new Cloner(comp, part -> settled(part, here)).simplifying(this::folded).copy(stmt.node);
        List<Stmt> code = List.of(make.statement(stmt, node));
        if (stmt instanceof IfStmt branch) {
          int test = ast.ifThenCondition(node);
          code =
              make.branch(
                  stmt,
                  test,
                  comp.constants.is(test, false) ? List.of() : of(branch.then, here.fork()),
                  comp.constants.is(test, true) ? List.of() : of(branch.otherwise, here.fork()));
        }
        code.forEach(here::pass);
        result.addAll(code);
      }
      return result;
    }

    private @AstId int folded(@AstId int node) {
      if (ast.is(node, AstKind.SELECT)) {
        return ops.select(
            ast.selectCondition(node), ast.selectIfTrue(node), ast.selectIfFalse(node));
      }
      Operator operator = ast.is(node, AstKind.BINARY) ? ast.binaryOperator(node) : null;
      if (operator == Operator.LAND || operator == Operator.LOR) {
        int left = ast.binaryLeft(node);
        int right = ast.binaryRight(node);
        return operator == Operator.LAND ? ops.and(left, right) : ops.or(left, right);
      }
      return node;
    }

    /** What a node is in all these trips, or NONE. */
    private @AstId int settled(@AstId int node, Definitions here) {
      @AstId int[] operands = operandsOf(node);
      if (operands.length == 0) {
        return NONE;
      }
      Affine left = here.affine(operands[0]);
      Affine right = here.affine(operands[1]);
      if (!(isNearIndex(left) && references.isInvariant(right))
          && !(isNearIndex(right) && references.isInvariant(left))) {
        return NONE;
      }
      Affine gap = left.minus(right);
      if (ast.is(node, AstKind.BINARY)) {
        return compared(ast.binaryOperator(node), gap, ast.type(node));
      }
      IlmBinary operator = ast.machineBinaryOperator(node);
      if (operator == IlmBinary.REMAINDER) {
        return holds(left, gap.times(-1).plus(-1)) ? operands[0] : NONE;
      }
      int greater = operator == IlmBinary.MAXIMUM ? 0 : 1;
      if (holds(gap)) {
        return operands[greater];
      }
      return holds(gap.times(-1)) ? operands[1 - greater] : NONE;
    }

    /** Other integers may wrap round. */
    private boolean isNearIndex(Affine value) {
      Affine offset = value.minus(Affine.term(bounds.index()));
      return offset.isConstant() && Math.abs(offset.constant()) <= MOST_TRIPS;
    }

    private @AstId int compared(Operator relation, Affine gap, @DtypeId int type) {
      boolean isEquality = relation == Operator.EQ || relation == Operator.NE;
      boolean passesAbove = relation == Operator.GT || relation == Operator.GE;
      boolean passesAtZero = relation == Operator.GE || relation == Operator.LE;
      boolean answer;
      if (holds(gap.plus(isEquality || passesAbove != passesAtZero ? -1 : 0))) {
        answer = isEquality ? relation == Operator.NE : passesAbove;
      } else if (holds(gap.times(-1).plus(isEquality || passesAbove == passesAtZero ? -1 : 0))) {
        answer = isEquality ? relation == Operator.NE : !passesAbove;
      } else {
        return NONE;
      }
      return ops.convert(comp.build.logical(answer), type);
    }

    /** Whether few enough trips can be given up so that no value is negative; if so, they are. */
    private boolean holds(Affine... values) {
      long newHead = head;
      long newTail = tail;
      for (Affine value : values) {
        long slope = value.coefficient(bounds.index());
        Affine least = value.substitute(bounds.index(), slope > 0 ? bounds.first() : bounds.last());
        if (Math.abs(slope) != 1 || !least.isConstant() || least.constant() < -MOST_TRIPS) {
          return false;
        }
        newHead = Math.max(newHead, slope > 0 ? -least.constant() : 0);
        newTail = Math.max(newTail, slope < 0 ? -least.constant() : 0);
      }
      head = newHead;
      tail = newTail;
      return true;
    }
  }
}
