package org.jflang.flang1.source;

import java.math.BigInteger;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.shared.ids.Position;
import org.jflang.shared.text.Ascii;

/** Evaluates the expanded text of {@code #if}: C's integer expressions, and Fortran's operators. */
final class PreprocessorCondition {
  /** A binary operator. A spelling comes before any that is a prefix of it. */
  private record Operator(String spelling, int precedence, LongBinaryOperator meaning) {}

  private static final int EQUALITY = 7;
  private static final List<Operator> OPERATORS =
      List.of(
          new Operator(".eqv.", 1, (a, b) -> truth((a != 0) == (b != 0))),
          new Operator(".neqv.", 1, (a, b) -> truth((a != 0) != (b != 0))),
          new Operator("||", 2, (a, b) -> truth(a != 0 || b != 0)),
          new Operator(".or.", 2, (a, b) -> truth(a != 0 || b != 0)),
          new Operator("&&", 3, (a, b) -> truth(a != 0 && b != 0)),
          new Operator(".and.", 3, (a, b) -> truth(a != 0 && b != 0)),
          new Operator("|", 4, (a, b) -> a | b),
          new Operator("^", 5, (a, b) -> a ^ b),
          new Operator("&", 6, (a, b) -> a & b),
          new Operator("==", EQUALITY, (a, b) -> truth(a == b)),
          new Operator(".eq.", EQUALITY, (a, b) -> truth(a == b)),
          new Operator("!=", EQUALITY, (a, b) -> truth(a != b)),
          new Operator("/=", EQUALITY, (a, b) -> truth(a != b)),
          new Operator(".ne.", EQUALITY, (a, b) -> truth(a != b)),
          new Operator("<<", 9, (a, b) -> a << b),
          new Operator(">>", 9, (a, b) -> a >> b),
          new Operator("<=", 8, (a, b) -> truth(a <= b)),
          new Operator(".le.", 8, (a, b) -> truth(a <= b)),
          new Operator(">=", 8, (a, b) -> truth(a >= b)),
          new Operator(".ge.", 8, (a, b) -> truth(a >= b)),
          new Operator("<", 8, (a, b) -> truth(a < b)),
          new Operator(".lt.", 8, (a, b) -> truth(a < b)),
          new Operator(">", 8, (a, b) -> truth(a > b)),
          new Operator(".gt.", 8, (a, b) -> truth(a > b)),
          new Operator("+", 10, (a, b) -> a + b),
          new Operator("-", 10, (a, b) -> a - b),
          new Operator("*", 11, (a, b) -> a * b),
          new Operator("/", 11, (a, b) -> a / b),
          new Operator("%", 11, (a, b) -> a % b));
  private static final int UNARY = 12;
  private static final Pattern NUMBER =
      Pattern.compile("(?:0[xX](\\p{XDigit}{1,16})|(0[0-7]{0,22})|([1-9]\\d{0,19}))[uUlL]*");
  private static final int[] RADIX_OF_GROUP = {0, 16, 8, 10};
  private static final Pattern NAME = Pattern.compile("[A-Za-z_$][\\w$]*");

  private final String text;
  private final MacroTable macros;
  private final @Position int position;
  private final PreprocessorMessages messages;
  private int at;
  private int depth;
  private boolean malformed;

  private PreprocessorCondition(
      String text, MacroTable macros, @Position int position, PreprocessorMessages messages) {
    this.text = text;
    this.macros = macros;
    this.position = position;
    this.messages = messages;
  }

  /** Whether the condition holds; false after an error. */
  static boolean holds(
      String text, MacroTable macros, @Position int position, PreprocessorMessages messages) {
    PreprocessorCondition condition = new PreprocessorCondition(text, macros, position, messages);
    long value = condition.sequence(true);
    boolean ended = condition.accept("!") || condition.at == text.length();
    if (condition.malformed || !ended) {
      messages.badCondition(position, text);
      return false;
    }
    return value != 0;
  }

  /** An operand that is not {@code live} is read, but may divide by zero. */
  private long sequence(boolean live) {
    long value = conditional(live);
    while (accept(",")) {
      value = conditional(live);
    }
    return value;
  }

  private long conditional(boolean live) {
    long value = binary(1, live);
    if (!accept("?")) {
      return value;
    }
    descend();
    long whenTrue = conditional(live && value != 0);
    expect(":");
    long whenFalse = conditional(live && value == 0);
    depth--;
    return value != 0 ? whenTrue : whenFalse;
  }

  private long binary(int lowest, boolean live) {
    descend();
    long left = operand(live);
    for (Operator op = operator(); op != null && op.precedence() >= lowest; op = operator()) {
      at += op.spelling().length();
      boolean decided = (op.precedence() == 2 && left != 0) || (op.precedence() == 3 && left == 0);
      long right = binary(op.precedence() + 1, live && !decided);
      if (right != 0 || !(op.spelling().equals("/") || op.spelling().equals("%"))) {
        left = op.meaning().applyAsLong(left, right);
      } else if (live && !malformed) {
        messages.divisionByZero(position);
      }
    }
    depth--;
    return left;
  }

  private long operand(boolean live) {
    if (accept("(")) {
      long value = sequence(live);
      expect(")");
      return value;
    } else if (accept("!")) {
      return truth(binary(UNARY, live) == 0);
    } else if (accept(".not.")) {
      return truth(binary(EQUALITY, live) == 0);
    } else if (accept("~")) {
      return ~binary(UNARY, live);
    } else if (accept("-")) {
      return -binary(UNARY, live);
    } else if (accept("+")) {
      return binary(UNARY, live);
    } else if (accept(".true.")) {
      return 1;
    } else if (accept(".false.")) {
      return 0;
    }
    return primary();
  }

  /** A name that is left after expansion counts as 0. */
  private long primary() {
    Matcher number = take(NUMBER);
    for (int group = 1; number != null && group < RADIX_OF_GROUP.length; group++) {
      if (number.group(group) != null) {
        return new BigInteger(number.group(group), RADIX_OF_GROUP[group]).longValue();
      }
    }
    if (at + 2 < text.length() && text.charAt(at) == '\'' && text.charAt(at + 2) == '\'') {
      at += 3;
      return text.charAt(at - 2);
    }
    if (!name().equals("defined")) {
      return 0;
    }
    boolean enclosed = accept("(");
    boolean defined = macros.isDefined(name());
    if (enclosed) {
      expect(")");
    }
    return truth(defined);
  }

  private String name() {
    Matcher name = take(NAME);
    malformed |= name == null;
    return name == null ? "" : name.group();
  }

  private Matcher take(Pattern pattern) {
    skipBlanks();
    Matcher matcher = pattern.matcher(text).region(at, text.length());
    if (!matcher.lookingAt()) {
      return null;
    }
    at = matcher.end();
    return matcher;
  }

  /** The operator that comes next. A C++ comment ends the text. */
  private Operator operator() {
    if (sees("//")) {
      at = text.length();
    }
    return OPERATORS.stream().filter(op -> sees(op.spelling())).findFirst().orElse(null);
  }

  private void descend() {
    if (++depth > MacroExpander.DEPTH_LIMIT) {
      messages.nestedTooDeep(position, MacroExpander.DEPTH_LIMIT);
    }
  }

  private void expect(String sign) {
    malformed |= !accept(sign);
  }

  private boolean accept(String sign) {
    boolean seen = sees(sign);
    at += seen ? sign.length() : 0;
    return seen;
  }

  private boolean sees(String sign) {
    skipBlanks();
    return text.regionMatches(true, at, sign, 0, sign.length());
  }

  private void skipBlanks() {
    while (at < text.length() && Ascii.isBlank(text.charAt(at))) {
      at++;
    }
  }

  private static long truth(boolean value) {
    return value ? 1 : 0;
  }
}
