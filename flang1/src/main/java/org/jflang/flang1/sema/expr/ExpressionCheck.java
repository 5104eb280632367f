package org.jflang.flang1.sema.expr;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.Types;

/** Short names for what nearly every check of an expression uses. */
abstract class ExpressionCheck {
  final CheckExpressions exprs;
  final Compilation comp;
  final ExpressionMessages messages;
  final Syn syn;
  final Ast ast;
  final Sym syms;
  final Types types;
  final Build build;

  ExpressionCheck(CheckExpressions exprs) {
    this.exprs = exprs;
    comp = exprs.comp;
    messages = exprs.messages;
    syn = comp.syn;
    ast = comp.ast;
    syms = comp.syms;
    types = comp.types;
    build = comp.build;
  }
}
