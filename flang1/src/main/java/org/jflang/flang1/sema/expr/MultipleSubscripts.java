package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Map;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;

/**
 * Spells `@v`, `@lower:upper:stride` and bounds that are arrays out, one dimension for each
 * element.
 */
public final class MultipleSubscripts extends ExpressionCheck {
  private static final int MISSHAPEN = -1;
  private static final int REPORTED = -2;

  /** The functions that give one element of these. */
  private static final Map<Intrinsic, String> BOUNDS =
      Map.of(Intrinsic.SHAPE, "size", Intrinsic.LBOUND, "lbound", Intrinsic.UBOUND, "ubound");

  public MultipleSubscripts(CheckExpressions exprs) {
    super(exprs);
  }

  /** The subscripts that a MULTIPLE_SUBSCRIPT stands for; after a message, just the error node. */
  @AstId
  int[] expand(Scope scope, @SynId int multiple) {
    int written = syn.multipleSubscriptValue(multiple);
    int position = syn.position(multiple);
    boolean isRange = syn.is(written, SynKind.TRIPLET);
    int lower = part(scope, isRange ? syn.tripletLower(written) : written);
    int upper = isRange ? part(scope, syn.tripletUpper(written)) : NONE;
    int stride = isRange ? part(scope, syn.tripletStride(written)) : NONE;
    int count = count(position, lower, upper, stride);
    if (count == MISSHAPEN) {
      messages.badMultipleSubscript(position);
    }
    if (count < 0) {
      return new @AstId int[] {build.error()};
    }
    AstList subscripts = new AstList();
    for (int i = 0; i < count; i++) {
      int first = element(lower, i, count, position);
      subscripts.add(
          isRange
              ? build.triplet(
                  first, element(upper, i, count, position), element(stride, i, count, position))
              : first);
    }
    return subscripts.toArray();
  }

  /**
   * A TRIPLET for each dimension that a pair of bounds stands for; null after a message. Either
   * bound may be NONE, and either may be an array if the pair is the only one in its list.
   */
  public @AstId int[] bounds(
      @AstId int lower, @AstId int upper, boolean isAlone, @Position int position) {
    if (exprs.failed(lower, upper)) {
      return null;
    }
    if (ast.shape(lower) == NONE && ast.shape(upper) == NONE) {
      return new @AstId int[] {
        build.finish(ast.newTriplet(NONE, NONE, bound(lower), bound(upper), NONE))
      };
    }
    if (!isAlone) {
      messages.notScalar(position);
      return null;
    }
    int count = count(position, lower, upper);
    if (count == MISSHAPEN) {
      messages.badBoundsArray(position);
    }
    AstList pairs = new AstList();
    for (int i = 0; i < count; i++) {
      pairs.add(
          build.triplet(
              element(lower, i, count, position), element(upper, i, count, position), NONE));
    }
    return count < 0 ? null : pairs.toArray();
  }

  /** A conversion that may lose bits is not folded, so that ALLOCATE can check it. */
  private @AstId int bound(@AstId int value) {
    boolean narrows =
        value != NONE
            && exprs.comp.types.kind(ast.type(value))
                > exprs.comp.types.kind(exprs.comp.types.index);
    return narrows ? build.convert(value, exprs.comp.types.index) : build.toIndex(value);
  }

  /** An integer of any rank; NONE stays. */
  private @AstId int part(Scope scope, @SynId int written) {
    return written == NONE
        ? NONE
        : exprs.asInteger(exprs.check(scope, written), syn.position(written));
  }

  /** The common size of the arrays among the parts, or MISSHAPEN, or REPORTED. */
  private int count(@Position int position, @AstId int... parts) {
    int shape = NONE;
    for (int part : parts) {
      if (exprs.failed(part) || !exprs.checkConformance(shape, ast.shape(part), position)) {
        return REPORTED;
      }
      shape = comp.shapes.common(shape, ast.shape(part));
    }
    long count = comp.shapes.constantSize(shape);
    return (comp.shapes.rank(shape) != 1 || count == Shapes.UNKNOWN || count > Shapes.MAX_RANK)
        ? MISSHAPEN
        : (int) count;
  }

  private boolean isImpureCall(@AstId int expr) {
    return ast.is(expr, AstKind.CALL)
        && !syms.has(
            comp.symbols.interfaceOf(TypePattern.procedureOf(comp, ast.callCallee(expr))),
            SymFlag.PURE);
  }

  private @AstId int element(@AstId int vector, int place, int count, @Position int position) {
    // Any other part is evaluated for each dimension, which no program can notice.
    if (vector != NONE && AstWalker.any(ast, this::isImpureCall, vector)) {
      return build.intrinsic(
          ast.type(vector), NONE, Intrinsic.VECTOR_ELEMENT, vector, build.index(place));
    }
    if (ast.shape(vector) == NONE) {
      return vector;
    }
    if (ast.alias(vector) != NONE) {
      return build.constant(comp.constants.element(ast.alias(vector), place));
    }
    if (ast.is(vector, AstKind.IDENT)) {
      int lower = comp.shd.lower(ast.shape(vector), 0);
      if (comp.constants.isInteger(lower)) {
        return build.subscript(vector, build.index(comp.constants.longOf(lower) + place));
      }
    }
    if (ast.is(vector, AstKind.INTRINSIC) && BOUNDS.containsKey(ast.intrinsicId(vector))) {
      int array = comp.argt.argument(ast.intrinsicArguments(vector), 0);
      return exprs.references.intrinsic(
          BOUNDS.get(ast.intrinsicId(vector)),
          position,
          array,
          build.index(place + 1L),
          build.index(exprs.comp.types.kind(ast.type(vector))));
    }
    ConstList weights = new ConstList();
    for (int i = 0; i < count; i++) {
      weights.add(comp.constants.integer(ast.type(vector), i == place ? 1 : 0));
    }
    int unit =
        comp.consts.newArray(
            ast.type(vector), comp.shapes.ofConstantExtents(count), weights.toArray());
    return exprs.references.intrinsic("dot_product", position, vector, build.constant(unit));
  }
}
