package org.jflang.flang1.lower;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.runtime.RuntimeAttribute;

/**
 * The variables whose storage every call of a procedure reads or writes, and which therefore exist.
 * It looks outside all IF constructs and loops, up to the first statement that may jump or not
 * return.
 */
final class CertainUses {
  private final Ast ast;

  private final SymSet used = new SymSet();

  CertainUses(Compilation comp, @SymId int procedure) {
    ast = comp.ast;

    if (comp.options.optimizationLevel() == 0 || comp.syms.has(procedure, SymFlag.ENTRY)) {
      return;
    }
    int depth = 0;
    for (int stmt : new Body(comp, procedure).statements()) {
      int node = comp.std.ast(stmt);
      if (depth == 0) {
        int evaluated = ast.is(node, AstKind.IF_THEN) ? firstTest(ast.ifThenCondition(node)) : node;
        AstWalker.any(ast, this::note, evaluated);
      }
      switch (ast.kind(node)) {
        case IF_THEN, LOOP, DO_WHILE -> depth++;
        case END_IF, END_DO -> depth--;
        default -> {}
      }
      if (AstWalker.any(ast, this::mayLeave, node)) {
        return;
      }
    }
  }

  boolean includes(@SymId int variable) {
    return used.contains(variable);
  }

  /** A condition stops as soon as its answer is known. */
  private @AstId int firstTest(@AstId int condition) {
    int test = condition;
    while (true) {
      if (ast.is(test, AstKind.PARENS)) {
        test = ast.parensOperand(test);
      } else if (ast.is(test, AstKind.UNARY)) {
        test = ast.unaryOperand(test);
      } else if (ast.is(test, AstKind.BINARY)
          && (ast.binaryOperator(test) == Operator.LAND
              || ast.binaryOperator(test) == Operator.LOR)) {
        test = ast.binaryLeft(test);
      } else {
        return test;
      }
    }
  }

  /** Never ends the search. */
  private boolean note(@AstId int node) {
    if (ast.is(node, AstKind.IDENT)) {
      used.add(ast.identSym(node));
    } else if (ast.is(node, AstKind.MEMORY) && ast.memoryReach(node) == Reach.STORAGE) {
      used.add(ast.memoryVariable(node));
    }
    return false;
  }

  private boolean mayLeave(@AstId int node) {
    return switch (ast.kind(node)) {
      case GOTO, SWITCH, RETURN, PLAIN_CALL -> true;
      case RUNTIME_CALL ->
          ast.runtimeCallEntry(node).attributes().contains(RuntimeAttribute.NORETURN);
      default -> false;
    };
  }
}
