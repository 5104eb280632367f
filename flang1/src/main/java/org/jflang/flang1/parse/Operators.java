package org.jflang.flang1.parse;

import java.util.Locale;
import org.jflang.flang1.tables.SynOperator;
import org.jflang.shared.text.Ascii;

/** Spellings and precedence of the intrinsic operators. */
public final class Operators {
  static final int DEFINED = 1;
  static final int EQUIVALENCE = 2;
  static final int OR = 3;
  static final int AND = 4;
  static final int NOT = 5;
  static final int RELATION = 6;
  static final int CONCATENATION = 7;
  static final int SUM = 8;
  static final int PRODUCT = 9;
  static final int POWER = 10;

  private Operators() {}

  /** The standard operator with these letters between its dots, or null. */
  static SynOperator dotted(String letters) {
    return switch (letters) {
      case "eq" -> SynOperator.EQ;
      case "ne" -> SynOperator.NE;
      case "lt" -> SynOperator.LT;
      case "le" -> SynOperator.LE;
      case "gt" -> SynOperator.GT;
      case "ge" -> SynOperator.GE;
      case "not" -> SynOperator.NOT;
      case "and" -> SynOperator.AND;
      case "or" -> SynOperator.OR;
      case "eqv" -> SynOperator.EQV;
      case "neqv" -> SynOperator.NEQV;
      default -> null;
    };
  }

  /** The operator that these letters spell as an extension, or null. */
  static SynOperator abbreviated(String letters) {
    return switch (letters) {
      case "n" -> SynOperator.NOT;
      case "a" -> SynOperator.AND;
      case "o" -> SynOperator.OR;
      case "x", "xor" -> SynOperator.NEQV;
      default -> null;
    };
  }

  static int precedence(SynOperator operator) {
    return switch (operator) {
      case EQV, NEQV -> EQUIVALENCE;
      case OR -> OR;
      case AND -> AND;
      case NOT -> NOT;
      case EQ, NE, LT, LE, GT, GE -> RELATION;
      case CONCATENATE -> CONCATENATION;
      case ADD, SUBTRACT, IDENTITY, NEGATE -> SUM;
      case MULTIPLY, DIVIDE -> PRODUCT;
      case POWER -> POWER;
    };
  }

  static String spelling(SynOperator operator) {
    return switch (operator) {
      case IDENTITY, ADD -> "+";
      case NEGATE, SUBTRACT -> "-";
      case POWER -> "**";
      case MULTIPLY -> "*";
      case DIVIDE -> "/";
      case CONCATENATE -> "//";
      case EQ -> "==";
      case NE -> "/=";
      case LT -> "<";
      case LE -> "<=";
      case GT -> ">";
      case GE -> ">=";
      case NOT, AND, OR, EQV, NEQV -> "." + operator.name().toLowerCase(Locale.ROOT) + ".";
    };
  }

  /** Takes a binary operator that is written with symbols; null if there is none. */
  static SynOperator takeSymbol(Scanner in) {
    int second = in.charAt(in.index() + 1);
    SynOperator operator =
        switch (in.peek()) {
          case '+' -> SynOperator.ADD;
          case '-' -> SynOperator.SUBTRACT;
          case '*' -> second == '*' ? SynOperator.POWER : SynOperator.MULTIPLY;
          case '/' ->
              second == '/'
                  ? SynOperator.CONCATENATE
                  : second == '=' ? SynOperator.NE : SynOperator.DIVIDE;
          case '=' -> second == '=' ? SynOperator.EQ : null;
          case '<' ->
              second == '=' ? SynOperator.LE : second == '>' ? SynOperator.NE : SynOperator.LT;
          case '>' -> second == '=' ? SynOperator.GE : SynOperator.GT;
          default -> null;
        };
    if (operator != null) {
      in.moveTo(in.index() + spelling(operator).length());
    }
    return operator;
  }

  /** The index of the dot that closes {@code .letters.} at an index, or -1. */
  static int closingDot(Scanner in, int index) {
    int end = index + 1;
    while (Ascii.isLetter(in.charAt(end))) {
      end++;
    }
    return in.charAt(index) == '.' && end > index + 1 && in.charAt(end) == '.' ? end : -1;
  }

  /** The letters of {@code .letters.} at an index; empty if that is not what stands there. */
  static String lettersAt(Scanner in, int index) {
    int dot = closingDot(in, index);
    return dot < 0 ? "" : in.text(index + 1, dot);
  }

  static void skipDotted(Scanner in, String letters) {
    in.moveTo(in.index() + letters.length() + 2);
  }

  /** The generic specification that extends an intrinsic operator. */
  public static String genericName(SynOperator operator) {
    return genericName(spelling(operator));
  }

  /** The name of the generic interface of an operator. */
  static String genericName(String spelling) {
    return "operator(" + spelling + ")";
  }

  /** Whether a generic specification is a plain name or a defined operator. */
  static boolean mayBeRenamed(String name) {
    return !name.endsWith(")") || name.matches("operator\\(\\.(?!(not|and|or|n?eqv)\\.).*");
  }
}
