package org.jflang.flang1.parse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jflang.flang1.source.Statement;
import org.jflang.shared.text.Ascii;

/** Tells the kind of a statement by looking ahead, as Fortran has no reserved words. */
final class StatementClassifier {
  private record Keyword(String spelling, StatementKind kind) {}

  /** By first letter, each before any that it starts with. */
  private static final List<List<Keyword>> KEYWORDS = keywords();

  private final Scanner in;

  StatementClassifier(Scanner in) {
    this.in = in;
  }

  private static List<List<Keyword>> keywords() {
    List<List<Keyword>> byLetter = new ArrayList<>();
    for (char letter = 'a'; letter <= 'z'; letter++) {
      byLetter.add(new ArrayList<>());
    }
    for (StatementKind kind : StatementKind.values()) {
      for (String spelling : kind.keywords) {
        byLetter.get(spelling.charAt(0) - 'a').add(new Keyword(spelling, kind));
      }
    }
    for (List<Keyword> keywords : byLetter) {
      keywords.sort(Comparator.comparingInt(keyword -> -keyword.spelling().length()));
    }
    return byLetter;
  }

  /** Classifies the text at the cursor, and takes its keyword if it has one. */
  StatementKind classify() {
    int equals = endOfDesignator();
    if (in.isArrow(equals)) {
      return StatementKind.ASSIGNMENT;
    }
    if (in.isEquals(equals)) {
      if (!in.isFreeForm() && in.find(equals, ",") >= 0 && in.keyword("do")) {
        return StatementKind.DO;
      }
      return takeTypelessParameter() ? StatementKind.PARAMETER : StatementKind.ASSIGNMENT;
    }
    if (Ascii.isLetter(in.peek())) {
      for (Keyword keyword : KEYWORDS.get(in.peek() - 'a')) {
        if (in.keyword(keyword.spelling())) {
          return refine(keyword.kind());
        }
      }
    }
    return StatementKind.UNKNOWN;
  }

  private int endOfDesignator() {
    if (!in.atName()) {
      return in.index();
    }
    int index = in.afterName(in.index());
    while (true) {
      int c = in.charAt(index);
      if (c == '(' || c == '[') {
        index = in.afterBrackets(index);
      } else if (c == '%' || c == '.') {
        index = in.afterName(in.skipBlank(index + 1));
      } else {
        return index;
      }
    }
  }

  /** Fixed form's {@code PARAMETER N = 1} differs from an assignment only by its blank. */
  private boolean takeTypelessParameter() {
    int start = in.index();
    if (in.isFreeForm() || !in.keyword("parameter")) {
      return false;
    }
    if (in.followsBlank() && in.atSpecifier()) {
      return true;
    }
    in.moveTo(start);
    return false;
  }

  private StatementKind refine(StatementKind kind) {
    return switch (kind) {
      case IF -> isThen(in.afterBrackets(in.index())) ? kind : StatementKind.LOGICAL_IF;
      case WHERE -> endsAfterBrackets() ? kind : StatementKind.WHERE_STATEMENT;
      case FORALL -> endsAfterBrackets() ? kind : StatementKind.FORALL_STATEMENT;
      case TYPE ->
          in.at('*') || in.atDigit() || in.at(Statement.STRING)
              ? StatementKind.TYPE_AS_PRINT
              : kind;
      default -> kind;
    };
  }

  private boolean endsAfterBrackets() {
    return in.charAt(in.afterBrackets(in.index())) == Statement.END;
  }

  /** A faulty IF that ends in THEN opens a construct too, so that its END IF draws no message. */
  private boolean isThen(int afterCondition) {
    int end = in.endOfName(afterCondition);
    if (in.charAt(end) == Statement.END && end > afterCondition) {
      return in.text(afterCondition, end).equals("then");
    }
    return (in.charAt(end) == Statement.END || in.charAt(end) == ')') && in.endsWith("then");
  }
}
