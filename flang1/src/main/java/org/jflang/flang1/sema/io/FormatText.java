package org.jflang.flang1.sema.io;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the first fault in the text of a format. It accepts what the runtime does. */
final class FormatText {
  /** The column counts from 1. */
  record Fault(String problem, int column) {}

  private static final int END = -1;
  private static final long ABSENT = -1;
  private static final int MOST_DEPTH = 64;

  // A name comes before any that it starts with.
  private static final List<String> NAMES =
      List.of(
          "AT A BN BZ B DC DP DT D EN ES EX E F G I LZP LZS LZ L O Q RC RD RN RP RU RZ SP SS S TL TR T Z / : $ \\"
              .split(" "));
  private static final Set<String> REAL_NAMES = Set.of("D", "E", "EN", "ES", "EX", "G");
  private static final Set<String> NAMES_WITH_DIGITS = Set.of("B", "F", "I", "O", "Z");

  private final String text;
  private int at;
  private int depth;
  private Fault fault;

  private FormatText(String text) {
    this.text = text;
  }

  static Optional<Fault> faultOf(String text) {
    FormatText format = new FormatText(text);
    format.specification();
    return Optional.ofNullable(format.fault);
  }

  private void specification() {
    require(accept("("), "the opening parenthesis is missing");
    depth = 1;
    while (fault == null && depth > 0) {
      require(peek() != END, "a closing parenthesis is missing");
      if (accept(")")) {
        depth--;
      } else if (!accept(",")) {
        item();
      }
    }
  }

  private void item() {
    if (accept("*(")) {
      openGroup();
      return;
    }
    boolean signed = accept("-") || accept("+");
    long count = number();
    if (accept("P")) {
      require(count != ABSENT, "P needs a scale factor before it");
      return;
    }
    require(!signed, "only P may have a sign");
    if (accept("X")) {
      return;
    }
    require(count != 0, "a repeat count is zero");
    if (accept("H")) {
      require(
          count > 0 && count <= text.length() - at, "H needs a count, and that many characters");
      at += fault == null ? (int) count : 0;
    } else if (accept("(")) {
      openGroup();
    } else if (!string()) {
      descriptor(count != ABSENT);
    }
  }

  private void openGroup() {
    require(depth++ <= MOST_DEPTH, "groups are nested more than " + MOST_DEPTH + " deep");
  }

  private void descriptor(boolean repeated) {
    String name = NAMES.stream().filter(this::accept).findFirst().orElse("");
    if (REAL_NAMES.contains(name) || NAMES_WITH_DIGITS.contains(name)) {
      widthAndDigits(name);
      return;
    }
    switch (name) {
      case "" -> require(false, "an edit descriptor is expected");
      case "A" -> require(number() != 0, "A needs a positive width");
      case "L" -> number();
      case "DT" -> derivedTypeOperands();
      case "AT", "Q", "/" -> {}
      default -> {
        require(!repeated, name + " cannot be repeated");
        if (name.startsWith("T")) {
          require(number() >= (name.equals("T") ? 1 : 0), name + " needs a positive position");
        }
      }
    }
  }

  private void widthAndDigits(String name) {
    if (number() == ABSENT || !accept(".")) {
      return;
    }
    require(number() != ABSENT, name + " needs a number after its point");
    // An E with no number is the start of the next descriptor.
    int start = at;
    if (REAL_NAMES.contains(name) && accept("E") && number() == ABSENT) {
      at = start;
    }
  }

  private void derivedTypeOperands() {
    string();
    if (accept("(")) {
      do {
        if (!accept("-")) {
          accept("+");
        }
        require(number() != ABSENT, "a value of DT is missing");
      } while (accept(","));
      require(accept(")"), "the values of DT are not closed");
    }
  }

  private boolean string() {
    int quote = peek();
    if (quote != '\'' && quote != '"') {
      return false;
    }
    while (at < text.length() && text.charAt(at) == quote) {
      int closing = text.indexOf(quote, at + 1);
      require(closing >= 0, "a string is not closed");
      at = closing < 0 ? text.length() : closing + 1;
    }
    return true;
  }

  /** A variable format expression counts as 1. */
  private long number() {
    if (accept("<>")) {
      return 1;
    }
    long value = ABSENT;
    for (; peek() >= '0' && peek() <= '9' && fault == null; at++) {
      value = Math.max(value, 0) * 10 + (peek() - '0');
      require(value <= Integer.MAX_VALUE, "a number is too large");
    }
    return value;
  }

  private boolean accept(String word) {
    int start = at;
    for (int i = 0; i < word.length(); i++, at++) {
      if (peek() != word.charAt(i)) {
        at = start;
        return false;
      }
    }
    return true;
  }

  /** The next character that is not white space, in upper case. */
  private int peek() {
    while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at < text.length() ? Character.toUpperCase(text.charAt(at)) : END;
  }

  private void require(boolean holds, String problem) {
    if (!holds && fault == null) {
      fault = new Fault(problem, Math.min(at + 1, text.length()));
    }
  }
}
