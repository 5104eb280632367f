package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;

/** Spells `@v` and `@lower:upper:stride` out as one subscript for each element. */
final class MultipleSubscripts {
  private final Expressions exprs;
  private final Compilation comp;
  private final Syn syn;
  private final Ast ast;
  private final Build build;

  MultipleSubscripts(Expressions exprs) {
    this.exprs = exprs;
    comp = exprs.comp;
    syn = comp.syn;
    ast = comp.ast;
    build = comp.build;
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
    int shape = NONE;
    for (int part : new @AstId int[] {lower, upper, stride}) {
      if (exprs.failed(part) || !exprs.checkConformance(shape, ast.shape(part), position)) {
        return new @AstId int[] {build.error()};
      }
      shape = comp.shapes.common(shape, ast.shape(part));
    }
    long count = comp.shapes.constantSize(shape);
    if (comp.shapes.rank(shape) != 1 || count == Shapes.UNKNOWN || count > Shapes.MAX_RANK) {
      exprs.messages.badMultipleSubscript(position);
      return new @AstId int[] {build.error()};
    }
    AstList subscripts = new AstList();
    for (int i = 0; i < count; i++) {
      int first = element(lower, i, (int) count, position);
      subscripts.add(
          isRange
              ? build.triplet(
                  first,
                  element(upper, i, (int) count, position),
                  element(stride, i, (int) count, position))
              : first);
    }
    return subscripts.toArray();
  }

  /** It is evaluated for each subscript, which only a function could notice. */
  private @AstId int part(Scope scope, @SynId int written) {
    if (written == NONE) {
      return NONE;
    }
    int value = exprs.asInteger(exprs.check(scope, written), syn.position(written));
    return ast.has(value, AstFlag.CALLS)
        ? exprs.notImplemented(written, "a function reference in an @ subscript")
        : value;
  }

  private @AstId int element(@AstId int vector, int place, int count, @Position int position) {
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
