package org.jflang.flang1.sema.decl;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.Types;

/** Short names for what nearly every check of a declaration uses. */
abstract class DeclarationCheck {
  final DeclarationContext context;
  final Compilation comp;
  final Syn syn;
  final Sym syms;
  final Types types;

  DeclarationCheck(DeclarationContext context) {
    this.context = context;
    comp = context.comp;
    syn = context.syn;
    syms = context.syms;
    types = context.types;
  }
}
