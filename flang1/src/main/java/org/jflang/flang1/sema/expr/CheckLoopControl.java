package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SynId;

/** The index and bounds of DO loops, implied DOs, FORALL and DO CONCURRENT. */
public final class CheckLoopControl extends ExpressionCheck {

  CheckLoopControl(CheckExpressions exprs) {
    super(exprs);
  }

  /**
   * Declares an integer index in a construct's own scope, and gives its IDENT. Without a type it
   * has that of its namesake in the scope around.
   */
  public @AstId int declareIndex(Scope inner, @SynId int name, @DtypeId int type) {
    int declared = type != NONE ? type : exprs.names.typeOfNamesake(inner.host(), name);
    int index = build.ident(exprs.names.declareStatementEntity(inner, name, declared));
    return types.isInteger(ast.type(index))
        ? index
        : exprs.wrongType(index, "an integer", syn.position(name));
  }

  /** The IDENT of the index of a DO loop, or of an implied DO in an I/O list. */
  public @AstId int variable(Scope scope, @SynId int name) {
    int index = exprs.variable(scope, name);
    if (exprs.failed(index)) {
      return index;
    }
    int type = ast.type(index);
    if (ast.shape(index) != NONE || !(types.isInteger(type) || types.isReal(type))) {
      messages.badLoopVariable(syn.position(name), syn.nameText(name));
      return build.error();
    }
    if (types.isReal(type)) {
      comp.messages.nonstandard(syn.position(name), "a real index of a loop");
    }
    return index;
  }

  /** The control of an implied DO whose index is its own, declared in the given scope. */
  public @AstId int impliedWithOwnIndex(Scope inner, @SynId int loop) {
    Scope scope = inner.host();
    int type = exprs.typeSpec(scope, syn.impliedDoType(loop));
    return implied(scope, declareIndex(inner, syn.impliedDoVariable(loop), type), loop);
  }

  public @AstId int implied(Scope scope, @AstId int index, @SynId int loop) {
    return control(
        scope, index, syn.impliedDoFirst(loop), syn.impliedDoLast(loop), syn.impliedDoStep(loop));
  }

  /** The LOOP_CONTROL for an index, which may be the error node; or the error node. */
  public @AstId int control(
      Scope scope, @AstId int index, @SynId int first, @SynId int last, @SynId int step) {
    int from = bound(scope, index, first);
    int to = bound(scope, index, last);
    int by = bound(scope, index, step);
    if (comp.constants.is(by, 0)) {
      messages.zeroStride(syn.position(step));
      return build.error();
    }
    return exprs.failed(index, from, to, by)
        ? build.error()
        : build.finish(ast.newLoopControl(NONE, NONE, index, from, to, by));
  }

  private @AstId int bound(Scope scope, @AstId int index, @SynId int expr) {
    if (expr == NONE) {
      return NONE;
    }
    int value = exprs.scalar(scope, expr);
    int position = syn.position(expr);
    if (types.isReal(ast.type(value))) {
      comp.messages.nonstandard(position, "a real bound of a loop");
    } else {
      value = exprs.asInteger(value, position);
    }
    return exprs.failed(index, value)
        ? build.error()
        : build.folded(build.convert(value, ast.type(index)));
  }

  /** For the NAME of an index of FORALL or DO CONCURRENT. */
  public void refuseOuterIndex(Scope scope, @SynId int name) {
    if (exprs.definability.isConcurrentIndex(
        scope.lookup(syn.nameText(name), syn.position(name)))) {
      messages.indexReused(syn.position(name), syn.nameText(name));
    }
  }
}
