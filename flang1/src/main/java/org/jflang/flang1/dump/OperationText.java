package org.jflang.flang1.dump;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;

/** Spells operations, with the parentheses that precedence asks for. */
final class OperationText {
  private static final int PRIMARY = 10;

  private final Compilation comp;
  private final Ast ast;
  private final Unparser text;

  OperationText(Compilation comp, Unparser text) {
    this.comp = comp;
    this.text = text;
    ast = comp.ast;
  }

  String unary(Operator operator, @AstId int operand) {
    return switch (operator) {
      case NEG, LNOT -> spelling(operator) + operand(operand, precedence(operator) + 1);
      default -> text.call("%" + Unparser.lower(operator), operand);
    };
  }

  /** Walks down the left side in a loop, since {@code a+b+c+...} may be very long. */
  String binary(@AstId int node) {
    int level = precedence(node);
    boolean chains = level != precedence(Operator.XTOX) && level != precedence(Operator.EQ);
    Deque<String> parts = new ArrayDeque<>();
    int left = node;
    do {
      parts.push(spelling(ast.binaryOperator(left)) + operand(ast.binaryRight(left), level + 1));
      left = ast.binaryLeft(left);
    } while (chains
        && parts.size() < text.depthLeft()
        && ast.is(left, AstKind.BINARY)
        && precedence(left) == level);
    return operand(left, chains ? level : level + 1) + String.join("", parts);
  }

  private String operand(@AstId int node, int lowest) {
    String words = text.of(node);
    boolean signed = words.startsWith("-") && lowest > precedence(Operator.ADD);
    return precedence(node) < lowest || signed ? "(" + words + ")" : words;
  }

  private static int precedence(Operator operator) {
    return switch (operator) {
      case LEQV, LNEQV -> 1;
      case LOR -> 2;
      case LAND -> 3;
      case LNOT -> 4;
      case EQ, GE, GT, LE, LT, NE -> 5;
      case CAT -> 6;
      case NEG, ADD, SUB -> 7;
      case MUL, DIV -> 8;
      case XTOI, XTOX -> 9;
      case LOC, REF, VAL -> PRIMARY;
    };
  }

  private int precedence(@AstId int node) {
    return switch (ast.kind(node)) {
      case UNARY -> precedence(ast.unaryOperator(node));
      case BINARY -> precedence(ast.binaryOperator(node));
      case OFFSET -> precedence(Operator.ADD);
      default -> PRIMARY;
    };
  }

  private static String spelling(Operator operator) {
    return switch (operator) {
      case NEG -> "-";
      case LNOT -> ".not. ";
      case ADD -> " + ";
      case SUB -> " - ";
      case MUL -> "*";
      case DIV -> "/";
      case XTOI, XTOX -> "**";
      case CAT -> " // ";
      case LEQV, LNEQV, LOR, LAND -> " ." + Unparser.lower(operator).substring(1) + ". ";
      case EQ -> " == ";
      case GE -> " >= ";
      case GT -> " > ";
      case LE -> " <= ";
      case LT -> " < ";
      case NE -> " /= ";
      case LOC, REF, VAL -> "%" + Unparser.lower(operator);
    };
  }

  String offset(@AstId int node) {
    int index = ast.offsetIndex(node);
    long scale = ast.offsetScale(node);
    String bytes =
        comp.constants.isInteger(index)
            ? Long.toString(comp.constants.longOf(index) * scale)
            : (scale == 1 ? "" : scale + "*") + operand(index, precedence(Operator.MUL));
    return text.of(ast.offsetBase(node)) + " + " + bytes;
  }
}
