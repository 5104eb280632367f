package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicNature;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.ShdId;

/** Takes from array expressions the elements that have some positions in the last dimension. */
final class ArraySlices {
  /** The designators whose elements are used one by one, in step with the result's. */
  final AstSet inStep = new AstSet();

  /** The other expressions that are evaluated. */
  final AstList others = new AstList();

  private final RegionWriter out;
  private final Compilation comp;
  private final Ast ast;
  private final Build build;
  private final @AstId int first;
  private final @AstId int last;
  private boolean hasFailed;

  /** The positions count from 0. */
  ArraySlices(RegionWriter out, @AstId int first, @AstId int last) {
    this.out = out;
    this.first = first;
    this.last = last;
    comp = out.comp;
    ast = comp.ast;
    build = comp.build;
  }

  /** {@code a(:, :)} has the elements of {@code a}, in the same positions. */
  static @AstId int plain(Compilation comp, @AstId int designator) {
    if (!comp.ast.is(designator, AstKind.SUBSCRIPT)) {
      return designator;
    }
    for (int subscript : comp.asd.subscripts(comp.ast.subscriptSubscripts(designator))) {
      if (subscript != comp.build.triplet(NONE, NONE, NONE)) {
        return designator;
      }
    }
    return comp.ast.subscriptArray(designator);
  }

  /** Whether some expression has no slice that costs less than all of it. */
  boolean hasFailed() {
    return hasFailed;
  }

  /** A scalar, or NONE, stays as it is. */
  @AstId
  int of(@AstId int expr) {
    if (expr == NONE || ast.shape(expr) == NONE) {
      others.add(expr);
      return expr;
    }
    int shape = comp.shapes.deferred(comp.shapes.rankOf(expr));
    return switch (ast.kind(expr)) {
      case IDENT, SUBSCRIPT, MEMBER -> {
        inStep.add(plain(comp, expr));
        others.addAll(comp.symbols.subscriptsOf(expr).toArray());
        yield designator(expr);
      }
      case UNARY -> build.unary(ast.unaryOperator(expr), of(ast.unaryOperand(expr)));
      case BINARY ->
          build.binary(
              ast.binaryOperator(expr), of(ast.binaryLeft(expr)), of(ast.binaryRight(expr)));
      case PARENS -> build.parens(of(ast.parensOperand(expr)));
      case CONVERT -> build.convert(of(ast.convertOperand(expr)), ast.type(expr));
      case CALL ->
          comp.symbols.isOverArrays(expr) && ast.is(ast.callCallee(expr), AstKind.IDENT)
              ? build.call(
                  ast.type(expr),
                  shape,
                  whole(ast.callCallee(expr)),
                  all(comp.symbols.actuals(expr)))
              : fail(expr);
      case INTRINSIC -> intrinsic(expr, shape);
      default -> fail(expr);
    };
  }

  @AstId
  int[] all(@AstId int[] exprs) {
    AstList slices = new AstList();
    for (int expr : exprs) {
      slices.add(of(expr));
    }
    return slices.toArray();
  }

  private @AstId int whole(@AstId int expr) {
    others.add(expr);
    return expr;
  }

  private @AstId int fail(@AstId int expr) {
    hasFailed = true;
    return expr;
  }

  private @AstId int intrinsic(@AstId int expr, @ShdId int shape) {
    Intrinsic id = ast.intrinsicId(expr);
    @AstId int[] arguments = comp.argt.arguments(ast.intrinsicArguments(expr));
    if (id.nature() == IntrinsicNature.ELEMENTAL) {
      return build.intrinsic(ast.type(expr), shape, id, all(arguments));
    }
    return isProductOfColumns(expr)
        ? build.intrinsic(
            ast.type(expr), shape, id, whole(arguments[0]), designator(whole(arguments[1])))
        : fail(expr);
  }

  private boolean isProductOfColumns(@AstId int expr) {
    return ast.is(expr, AstKind.INTRINSIC)
        && ast.intrinsicId(expr) == Intrinsic.MATMUL
        && comp.shapes.rankOf(expr) == 2;
  }

  private @AstId int designator(@AstId int expr) {
    boolean isSelected = ast.is(expr, AstKind.SUBSCRIPT);
    int array = isSelected ? ast.subscriptArray(expr) : expr;
    if (ast.is(array, AstKind.MEMBER) && ast.shape(ast.memberParent(array)) != NONE) {
      int member = build.member(designator(ast.memberParent(array)), ast.memberComponent(array));
      return isSelected
          ? build.subscript(member, comp.asd.subscripts(ast.subscriptSubscripts(expr)))
          : member;
    }
    if (comp.symbols.whole(array) == NONE
        || comp.symbols.isCoindexed(expr)
        || comp.symbols.root(expr) == NONE) {
      return fail(expr);
    }
    @AstId int[] subscripts = new @AstId int[comp.shapes.rankOf(array)];
    for (int dim = 0; dim < subscripts.length; dim++) {
      subscripts[dim] =
          isSelected
              ? comp.asd.subscript(ast.subscriptSubscripts(expr), dim)
              : build.triplet(NONE, NONE, NONE);
    }
    int dim = subscripts.length - 1;
    while (!ast.is(subscripts[dim], AstKind.TRIPLET) && ast.shape(subscripts[dim]) == NONE) {
      dim--;
    }
    subscripts[dim] =
        ast.is(subscripts[dim], AstKind.TRIPLET)
            ? triplet(subscripts[dim], array, dim)
            : of(subscripts[dim]);
    return build.subscript(array, subscripts);
  }

  private @AstId int triplet(@AstId int triplet, @AstId int array, int dim) {
    int lower =
        ast.tripletLower(triplet) != NONE
            ? ast.tripletLower(triplet)
            : out.inquire(Intrinsic.LBOUND, array, dim + 1);
    int stride = ast.tripletStride(triplet) != NONE ? ast.tripletStride(triplet) : build.one;
    return build.triplet(
        out.operate(lower, Operator.ADD, out.operate(first, Operator.MUL, stride)),
        out.operate(lower, Operator.ADD, out.operate(last, Operator.MUL, stride)),
        ast.tripletStride(triplet));
  }

  /**
   * An extent of an expression that has slices, without its evaluation; dimensions count from 1.
   */
  @AstId
  int extent(@AstId int expr, int dim) {
    if (ast.isLvalue(expr)) {
      return out.inquire(Intrinsic.SIZE, expr, dim);
    }
    if (isProductOfColumns(expr)) {
      return out.inquire(
          Intrinsic.SIZE, comp.argt.argument(ast.intrinsicArguments(expr), dim - 1), dim);
    }
    AstList arrays = new AstList();
    ast.forEachChild(
        expr,
        child -> {
          if (ast.shape(child) != NONE) {
            arrays.add(child);
          }
        });
    return extent(arrays.get(0), dim);
  }
}
