package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.body.StatementList;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;

/** Checks execution parts, and leaves each as its procedure's statement list. */
public final class CheckExecutionPart {
  private final Compilation comp;
  private final CheckExpressions exprs;
  private final BlockDeclarer blocks;

  /** The checker of declarations, as statements see it. */
  public interface BlockDeclarer {
    /** Checks the specification part of a BLOCK node. */
    void declare(Scope scope, @SynId int block);
  }

  public CheckExecutionPart(Compilation comp, CheckExpressions exprs, BlockDeclarer blocks) {
    this.comp = comp;
    this.exprs = exprs;
    this.blocks = blocks;
  }

  /** Checks the statements of a procedure or main program, whose declarations are complete. */
  public void checkBody(Scope scope, @SynId int unit) {
    Syn syn = comp.syn;
    StatementList list = new StatementList(comp, scope, unit);
    CheckStatements statements = new CheckStatements(comp, exprs, list, blocks);
    list.add(comp.ast.newEntry(NONE, NONE, scope.procedure()), syn.position(unit));
    statements.specifications(scope, syn.unitSpecifications(unit));
    boolean leading = true;
    for (int statement : syn.unitExecutables(unit)) {
      if (leading && exprs.statementFunctions.isDefinition(scope, statement)) {
        comp.diagnostics.workingOn(syn.position(statement));
        if (syn.is(statement, SynKind.LABELED)) {
          statements.placeLabel(statement);
        }
        exprs.statementFunctions.define(scope, statement);
      } else {
        leading &= exprs.statementFunctions.mayPrecede(statement);
        statements.check(scope, statement);
      }
    }
    list.finish(syn.unitEnd(unit));
  }
}
