package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Constants;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/** Array elements, sections and substrings. */
final class CheckSubscripts extends ExpressionCheck {

  CheckSubscripts(CheckExpressions exprs) {
    super(exprs);
  }

  @AstId
  int subscript(Scope scope, @AstId int array, @SynId int[] arguments, @Position int position) {
    int whole = comp.symbols.whole(array);
    int rank = comp.symbols.rank(whole);
    AstList given = new AstList();
    for (int argument : arguments) {
      switch (syn.kind(argument)) {
        case TRIPLET -> given.add(triplet(scope, argument));
        case MULTIPLE_SUBSCRIPT ->
            given.addAll(new MultipleSubscripts(exprs).expand(scope, argument));
        default -> given.add(index(scope, argument));
      }
    }
    @AstId int[] subscripts = given.toArray();
    boolean isSection = false;
    for (int subscript : subscripts) {
      isSection |= ast.is(subscript, AstKind.TRIPLET) || ast.shape(subscript) != NONE;
    }
    if (exprs.failed(subscripts)) {
      return build.error();
    }
    if (!given.isEmpty() && given.size() < rank && comp.options.has(Switch.PERMISSIVE)) {
      messages.subscriptsOmitted(position, syms.name(whole), rank, given.size());
      subscripts = withLowerBounds(array, subscripts, position);
    }
    if (subscripts.length != rank) {
      messages.subscriptCount(position, syms.name(whole), rank, given.size());
      comp.notes.declaration(whole);
    } else if (syms.form(whole) == ArrayForm.ASSUMED_SIZE && isOpenEnded(subscripts[rank - 1])) {
      messages.lastBoundNeeded(position, syms.name(whole));
    } else if (isSection && hasArrayParent(array)) {
      messages.twoArrayParts(position);
    } else {
      checkBounds(whole, subscripts, position);
      return build.subscript(array, subscripts);
    }
    return build.error();
  }

  private @AstId int[] withLowerBounds(
      @AstId int array, @AstId int[] leading, @Position int position) {
    int declared = syms.shape(comp.symbols.whole(array));
    AstList all = new AstList();
    all.addAll(leading);
    for (int dim = leading.length; dim < comp.shapes.rank(declared); dim++) {
      int lower = comp.shd.lower(declared, dim);
      all.add(
          comp.constants.isInteger(lower)
              ? lower
              : exprs.references.intrinsic("lbound", position, array, build.index(dim + 1)));
    }
    return all.toArray();
  }

  /**
   * The statement may never run, and old code reaches past a dummy or a COMMON array on purpose.
   */
  private void checkBounds(@SymId int array, @AstId int[] subscripts, @Position int position) {
    if (syms.form(array) != ArrayForm.EXPLICIT
        || syms.has(array, SymFlag.DUMMY)
        || syms.has(array, SymFlag.CRAY_POINTEE)) {
      return;
    }
    Constants constants = comp.constants;
    for (int dim = 0; dim < subscripts.length; dim++) {
      int lower = comp.shd.lower(syms.shape(array), dim);
      int upper = comp.shd.upper(syms.shape(array), dim);
      if (constants.isInteger(subscripts[dim])
          && constants.isInteger(lower)
          && constants.isInteger(upper)) {
        long given = constants.longOf(subscripts[dim]);
        if (given < constants.longOf(lower) || given > constants.longOf(upper)) {
          messages.outOfBounds(
              position, given, syms.name(array), constants.longOf(lower), constants.longOf(upper));
        }
      }
    }
  }

  private boolean isOpenEnded(@AstId int subscript) {
    return ast.is(subscript, AstKind.TRIPLET) && ast.tripletUpper(subscript) == NONE;
  }

  boolean hasArrayParent(@AstId int part) {
    return ast.is(part, AstKind.MEMBER) && ast.shape(ast.memberParent(part)) != NONE;
  }

  private @AstId int triplet(Scope scope, @SynId int triplet) {
    int lower = scalarIndex(scope, syn.tripletLower(triplet));
    int upper = scalarIndex(scope, syn.tripletUpper(triplet));
    int stride = scalarIndex(scope, syn.tripletStride(triplet));
    if (comp.constants.is(stride, 0)) {
      messages.zeroStride(syn.position(syn.tripletStride(triplet)));
      return build.error();
    }
    return exprs.failed(lower, upper, stride) ? build.error() : build.triplet(lower, upper, stride);
  }

  private @AstId int index(Scope scope, @SynId int expr) {
    int value = exprs.check(scope, expr);
    if (comp.shapes.rankOf(value) > 1) {
      messages.subscriptRank(syn.position(expr));
      return build.error();
    }
    return asIndex(value, syn.position(expr));
  }

  @AstId
  int scalarIndex(Scope scope, @SynId int expr) {
    return expr == NONE ? NONE : asIndex(exprs.scalar(scope, expr), syn.position(expr));
  }

  @AstId
  int asIndex(@AstId int value, @Position int position) {
    if (types.isReal(ast.type(value))) {
      comp.messages.nonstandard(position, "a real subscript");
      return build.convert(value, types.index);
    }
    return exprs.asInteger(value, position);
  }

  @AstId
  int substring(Scope scope, @AstId int parent, @SynId int[] arguments, @Position int position) {
    if (arguments.length != 1
        || !syn.is(arguments[0], SynKind.TRIPLET)
        || syn.tripletStride(arguments[0]) != NONE) {
      messages.badSubstring(position);
      return build.error();
    }
    int first = scalarIndex(scope, syn.tripletLower(arguments[0]));
    int last = scalarIndex(scope, syn.tripletUpper(arguments[0]));
    if (exprs.failed(first, last)) {
      return build.error();
    }
    exprs.associationRules.checkSubstring(parent, first, last, position);
    return build.substring(parent, first, last);
  }

  boolean hasVectorSubscript(@AstId int designator) {
    for (int part = designator; part != NONE; part = comp.symbols.parent(part)) {
      if (ast.is(part, AstKind.SUBSCRIPT)) {
        for (int subscript : comp.asd.subscripts(ast.subscriptSubscripts(part))) {
          if (ast.shape(subscript) != NONE) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
