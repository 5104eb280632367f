package org.jflang.flang1.sema.stmt;

import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.Types;

/** Short names for what nearly every check of a statement uses. */
abstract class StatementCheck {
  final CheckStatements statements;
  final Compilation comp;
  final CheckExpressions exprs;
  final StatementMessages messages;
  final Syn syn;
  final Ast ast;
  final Sym syms;
  final Types types;

  StatementCheck(CheckStatements statements) {
    this.statements = statements;
    comp = statements.comp;
    exprs = statements.exprs;
    messages = statements.messages;
    syn = comp.syn;
    ast = comp.ast;
    syms = comp.syms;
    types = comp.types;
  }
}
