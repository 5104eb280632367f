package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ilm.IlmUnary;
import org.jflang.shared.options.Optimization;

/**
 * Runs a loop of complex products in vectors that keep each real part beside its imaginary one.
 * LLVM would take the parts of every operand apart, and put those of every result together.
 *
 * <pre>
 * do i = 1, n              do strip = 1, n - 3, 4
 *   p(i) = w*b(i)            do lane = 0, 3         ! flang2 makes these trips at once
 *                              p(strip + lane) = w*b(strip + lane)
 *                          do i = the rest
 * </pre>
 *
 * It is legal if the trips are independent, and each reference stays put or walks up its array.
 */
public final class ComplexInterleaving extends LoopPass {

  private ComplexInterleaving(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.COMPLEX_INTERLEAVING, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    if (!comp.symbols.observesExceptions(body.procedure()) && !comp.options.hasStrictFloat()) {
      new ComplexInterleaving(comp, kept, body).run();
    }
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt written)
        || !written.body.stream().allMatch(stmt -> ast.is(stmt.node, AstKind.ASSIGN))
        || !costs.isShortEnough(written)) {
      return false;
    }
    @AstId int[] products = AstWalker.all(ast, this::isComplexProduct, Stmt.nodes(written.body));
    ParallelLoop parallel =
        products.length == 0 ? null : ParallelLoop.of(comp, analyses, written, before);
    if (parallel == null || parallel.bounds.step() != 1) {
      return false;
    }
    int type = ast.type(products[0]);
    int lanes = costs.interleavedLanes(type);
    Affine spare = parallel.bounds.count().plus(-lanes);
    if (lanes == 0
        || (spare.isConstant() && spare.constant() < 0)
        || !hasVectorForm(parallel, comp.types.kind(type))) {
      return false;
    }
    RuntimeCondition condition =
        RuntimeCondition.nonNegative(comp, spare).and(parallel.condition());
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    if (parallel.obstacle() != null) {
      missedFor(written, parallel.obstacle());
    }
    if (!versioning.isWorthTesting(condition) || !tryApply(written)) {
      return false;
    }
    LoopStmt rest = make.withHint(parallel.loop, LoopAdvice.DO_NOT_VECTORIZE);
    UnrolledLoop strips = new UnrolledLoop(this, rest, parallel.bounds, lanes, new AstList());
    List<Stmt> strip = List.of(rest.body.get(0), inLanes(parallel, strips)); // with the same hint
    replace(siblings, at, at + 1, finish(strips.write(versioning, condition, strip, NONE)));
    return true;
  }

  private boolean isComplexProduct(@AstId int node) {
    return ast.is(node, AstKind.BINARY)
        && ast.binaryOperator(node) == Operator.MUL
        && !isRealValued(ast.binaryLeft(node))
        && !isRealValued(ast.binaryRight(node));
  }

  /** Its scalars are its own, so that they lie in the frame. */
  private LoopStmt inLanes(ParallelLoop parallel, UnrolledLoop strips) {
    LoopStmt loop = parallel.loop;
    int index = parallel.bounds.index();
    int lane = make.variable("lane", comp.types.index);
    Cloner cloner = make.substituting(index, strips.indexIn(0).plus(Affine.term(lane)));
    for (int scalar : analyses.effects(loop.body).assignedScalars()) {
      cloner.replace(scalar, make.variable("copy", ast.type(scalar)));
    }
    int last = comp.build.index(strips.copies - 1);
    Stmt hint = make.statement(loop, ast.newLoopHint(NONE, NONE, LoopAdvice.LANES, strips.copies));
    return loop.withHead(make.head(lane, comp.build.zero, last, NONE, LoopOrder.SEQUENTIAL))
        .withBody(LoopBuilder.join(List.of(hint), cloner.copy(loop.body)));
  }

  private boolean hasVectorForm(ParallelLoop parallel, int kind) {
    for (MemoryReference reference : parallel.references.all()) {
      int memory = reference.memory();
      boolean staysPut = !reference.isWrite() && parallel.isInvariant(ast.memoryAddress(memory));
      if (!reference.isRegular()
          || !(staysPut || (reference.isContiguous(0) && isNumberOfKind(memory, kind)))) {
        return false;
      }
    }
    for (Stmt stmt : parallel.loop.body) {
      int value = ast.assignValue(stmt.node);
      boolean isPosition =
          comp.types.isInteger(ast.type(value)) || ast.type(value) == comp.types.address;
      if (!isPosition && !hasVectorForm(value, parallel, kind)) {
        return false;
      }
    }
    return true;
  }

  private boolean hasVectorForm(@AstId int value, ParallelLoop parallel, int kind) {
    return !AstWalker.walk(
        ast,
        (node, walk) -> {
          if (ast.isLvalue(node) ? isNumberOfKind(node, kind) : parallel.isInvariant(node)) {
            return;
          }
          if (isNumberOfKind(node, kind) && isPlainArithmetic(node)) {
            walk.enter(node);
          } else if (!parallel.isInvariant(node)) {
            walk.stop();
          }
        },
        value);
  }

  private boolean isNumberOfKind(@AstId int node, int kind) {
    int type = ast.type(node);
    return (comp.types.isReal(type) || comp.types.isComplex(type)) && comp.types.kind(type) == kind;
  }

  private boolean isPlainArithmetic(@AstId int node) {
    return switch (ast.kind(node)) {
      case PARENS, UNARY, CONVERT, MAKE_COMPLEX -> true;
      case MACHINE_UNARY -> ast.machineUnaryOperator(node) != IlmUnary.ABSOLUTE;
      case BINARY ->
          switch (ast.binaryOperator(node)) {
            case ADD, SUB, MUL -> true;
            case DIV -> isRealValued(ast.binaryRight(node));
            default -> false;
          };
      default -> false;
    };
  }

  private boolean isRealValued(@AstId int node) {
    int source = ast.is(node, AstKind.CONVERT) ? ast.convertOperand(node) : node;
    return !comp.types.isComplex(ast.type(source));
  }
}
