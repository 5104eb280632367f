package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;

/**
 * The variables that any procedure may reach though they are no targets: those given to LOC, and
 * those of a host whose internal procedure is passed on or pointed to. The file is searched when
 * the first question comes.
 */
final class EscapedNames {
  private final Compilation comp;
  private final Ast ast;
  private final SymSet located = new SymSet();
  private final SymSet escapingProcedures = new SymSet();
  private boolean isSearched;

  EscapedNames(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
  }

  /** Whether a Cray pointer may lead to a variable. */
  boolean isLocated(@SymId int variable) {
    search();
    return located.contains(variable);
  }

  /**
   * Whether a procedure pointer or dummy procedure may lead to a procedure that sees a variable.
   */
  boolean isSeenByCallback(@SymId int variable) {
    int host = comp.symbols.unitOf(variable);
    if (comp.symbols.is(host, SymKind.MODULE)) {
      return false;
    }
    for (int internal : comp.syms.contained(host)) {
      search();
      if (escapingProcedures.contains(internal)) {
        return true;
      }
    }
    return false;
  }

  private void search() {
    if (isSearched) {
      return;
    }
    isSearched = true;
    for (int node : ast.rows()) {
      if (ast.is(node, AstKind.CALL)) {
        for (int actual : comp.argt.arguments(ast.callArguments(node))) {
          noteUse(actual);
        }
      } else if (ast.is(node, AstKind.UNARY) && ast.unaryOperator(node) == Operator.LOC) {
        noteUse(ast.unaryOperand(node));
        int root = comp.symbols.root(ast.unaryOperand(node));
        if (root != NONE) {
          located.add(root);
        }
      } else {
        ast.forEachChild(node, this::noteUse);
      }
    }
  }

  /** Anything but a callee. */
  private void noteUse(@AstId int node) {
    if (ast.is(node, AstKind.IDENT) && comp.symbols.isProcedure(ast.identSym(node))) {
      escapingProcedures.add(ast.identSym(node));
    }
  }
}
