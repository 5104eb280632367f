package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SynId;

/** The index and bounds of DO loops, implied DOs, FORALL and DO CONCURRENT. */
public final class LoopControls {
  private final Expressions exprs;
  private final Compilation comp;

  LoopControls(Expressions exprs) {
    this.exprs = exprs;
    comp = exprs.comp;
  }

  /**
   * Declares an integer index in a construct's own scope, and gives its IDENT. Without a type it
   * has that of its namesake in the scope around.
   */
  public @AstId int declareIndex(Scope inner, @SynId int name, @DtypeId int type) {
    int declared = type != NONE ? type : exprs.names.typeOfNamesake(inner.host(), name);
    int index = comp.build.ident(exprs.names.declareStatementEntity(inner, name, declared));
    return comp.types.isInteger(comp.ast.type(index))
        ? index
        : exprs.wrongType(index, "an integer", comp.syn.position(name));
  }

  /** The IDENT of the index of a DO loop, or of an implied DO in an I/O list. */
  public @AstId int variable(Scope scope, @SynId int name) {
    int index = exprs.variable(scope, name);
    if (exprs.failed(index)) {
      return index;
    }
    int type = comp.ast.type(index);
    if (comp.ast.shape(index) != NONE || !(comp.types.isInteger(type) || comp.types.isReal(type))) {
      exprs.messages.badLoopVariable(comp.syn.position(name), comp.syn.nameText(name));
      return comp.build.error();
    }
    if (comp.types.isReal(type)) {
      comp.messages.nonstandard(comp.syn.position(name), "a real index of a loop");
    }
    return index;
  }

  /** The LOOP_CONTROL for an index, which may be the error node; or the error node. */
  public @AstId int control(
      Scope scope, @AstId int index, @SynId int first, @SynId int last, @SynId int step) {
    int from = bound(scope, index, first);
    int to = bound(scope, index, last);
    int by = bound(scope, index, step);
    if (comp.constants.is(by, 0)) {
      exprs.messages.zeroStride(comp.syn.position(step));
      return comp.build.error();
    }
    return exprs.failed(index, from, to, by)
        ? comp.build.error()
        : comp.build.finish(comp.ast.newLoopControl(NONE, NONE, index, from, to, by));
  }

  private @AstId int bound(Scope scope, @AstId int index, @SynId int expr) {
    if (expr == NONE) {
      return NONE;
    }
    int value = exprs.scalar(scope, expr);
    int position = comp.syn.position(expr);
    if (comp.types.isReal(comp.ast.type(value))) {
      comp.messages.nonstandard(position, "a real bound of a loop");
    } else {
      value = exprs.asInteger(value, position);
    }
    return exprs.failed(index, value)
        ? comp.build.error()
        : comp.build.folded(comp.build.convert(value, comp.ast.type(index)));
  }
}
