package org.jflang.flang1.lower;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ilm.IlmConversion;

/** Finds the operations of the scalar form that may raise a floating-point flag. */
final class SignallingOperations {
  private SignallingOperations() {}

  /** From an IF_THEN statement to its END_IF. */
  static boolean anyInIf(Compilation comp, @StdId int opener) {
    Ast ast = comp.ast;
    int depth = 0;
    for (int stmt = opener; depth > 0 || stmt == opener; stmt = comp.std.next(stmt)) {
      int root = comp.std.ast(stmt);
      depth += ast.is(root, AstKind.IF_THEN) ? 1 : ast.is(root, AstKind.END_IF) ? -1 : 0;
      if (AstWalker.any(ast, node -> maySignal(comp, node), root)) {
        return true;
      }
    }
    return false;
  }

  private static boolean maySignal(Compilation comp, @AstId int node) {
    Ast ast = comp.ast;
    return switch (ast.kind(node)) {
      case CONSTANT, IDENT, MEMORY, SELECT, UNARY, PARENS -> false;
      case MATH -> true;
      case BINARY -> isFloating(comp, ast.binaryLeft(node)) || isFloating(comp, node);
      case MACHINE_COMPARE -> isFloating(comp, ast.machineCompareLeft(node));
      case MACHINE_UNARY -> comp.types.isComplex(ast.type(ast.machineUnaryOperand(node)));
      case MACHINE_CONVERT -> ast.machineConvertMethod(node) != IlmConversion.BITS;
      case CONVERT -> isFloating(comp, ast.convertOperand(node)) || isFloating(comp, node);
      default -> isFloating(comp, node);
    };
  }

  private static boolean isFloating(Compilation comp, @AstId int node) {
    return comp.types.isReal(comp.ast.type(node)) || comp.types.isComplex(comp.ast.type(node));
  }
}
