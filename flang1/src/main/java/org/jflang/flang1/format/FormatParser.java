package org.jflang.flang1.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jflang.shared.runtime.EditDescriptor;
import org.jflang.shared.runtime.EditFields;
import org.jflang.shared.runtime.EditPrefix;
import org.jflang.shared.runtime.EditRole;
import org.jflang.shared.runtime.FormatLimit;

/** Parses the text of a format as the runtime will, by the rows of {@code formats.spec}. */
public final class FormatParser {
  /** Stands for a variable format expression. */
  public static final String VARIABLE = "<>";

  /** The first thing wrong with a format, at an index of its text. */
  public record Fault(Kind kind, String subject, int index) {
    /** What the subject is. */
    public enum Kind {
      /** Something that should stand here. */
      EXPECTED,
      /** A number that is zero. */
      ZERO,
      /** A whole sentence. */
      OTHER
    }

    public String problem() {
      return switch (kind) {
        case EXPECTED -> subject + " is expected";
        case ZERO -> subject + " must be positive";
        case OTHER -> subject;
      };
    }
  }

  /** A feature that is not in the standard, at an index of the text. */
  public record Extension(String feature, int index) {}

  /**
   * A broken rule that the runtime puts up with.
   *
   * @param isWidespread other compilers take it in silence
   */
  public record Breach(String problem, int index, boolean isWidespread) {}

  /**
   * The canonical text has upper case, no blanks, a comma between any two items, and every string
   * in apostrophes. {@code end} is the index after the closing parenthesis. After a fault, neither
   * means anything.
   */
  public record Result(
      String canonical,
      int end,
      List<Extension> extensions,
      List<Breach> breaches,
      boolean isOnlyForOutput,
      Optional<Fault> fault) {}

  private static final int END = -1;
  private static final long ABSENT = -1;
  private static final List<EditDescriptor> DESCRIPTORS = List.of(EditDescriptor.values());

  private final String text;
  private final boolean hasVariables;
  private final StringBuilder canonical = new StringBuilder();
  private final List<Extension> extensions = new ArrayList<>();
  private final List<Breach> breaches = new ArrayList<>();

  /** Where the unlimited group starts, if there is one, and whether it holds a data descriptor. */
  private int unlimitedStart = END;

  private boolean repeatsData;
  private boolean needsComma;

  /** A data edit descriptor has the width zero. */
  private boolean isOnlyForOutput;

  private int at;
  private int depth;
  private Fault fault;

  private FormatParser(String text, boolean hasVariables) {
    this.text = text;
    this.hasVariables = hasVariables;
  }

  /** Only with {@code hasVariables} is {@link #VARIABLE} a number. */
  public static Result parse(String text, boolean hasVariables) {
    FormatParser parser = new FormatParser(text, hasVariables);
    parser.specification();
    return new Result(
        parser.canonical.toString(),
        parser.at,
        List.copyOf(parser.extensions),
        parser.fault == null ? List.copyOf(parser.breaches) : List.of(),
        parser.isOnlyForOutput,
        Optional.ofNullable(parser.fault));
  }

  /** A string as a format holds it. */
  public static String quoted(String value) {
    return "'" + value.replace("'", "''") + "'";
  }

  private void specification() {
    expect(take("("), "'('");
    depth = 1;
    while (fault == null && depth > 0) {
      expect(peek() != END, "')'");
      if (take(")")) {
        depth--;
        needsComma = true;
      } else if (skip(",")) {
        needsComma = false;
      } else {
        breachIf(
            depth == 1 && unlimitedStart != END, "nothing may follow an unlimited group", at, true);
        canonical.append(canonical.charAt(canonical.length() - 1) == '(' ? "" : ",");
        item();
      }
    }
    breachIf(
        unlimitedStart != END && !repeatsData,
        "an unlimited group needs a data edit descriptor",
        unlimitedStart,
        true);
  }

  private void item() {
    int start = at;
    extensionIf(
        needsComma && peek() != '/' && peek() != ':',
        "a format without a comma between its items",
        start);
    needsComma = true;
    if (take("*")) {
      breachIf(depth > 1, "an unlimited group cannot stand in another group", start, true);
      if (depth == 1) {
        unlimitedStart = start;
        repeatsData = false;
      }
      expect(take("("), "'('");
      openGroup();
      return;
    }
    boolean signed = take("-") || skip("+");
    int countStart = canonical.length();
    long count = signed ? requiredNumber() : number();
    expect(!signed || peek() == 'P', "P after a signed number");
    if (peek() == '(' || atString()) {
      requirePositive(count, "a repeat count", start);
      if (take("(")) {
        openGroup();
      } else {
        string();
      }
      return;
    }
    int nameStart = at;
    EditDescriptor descriptor = descriptor();
    if (descriptor == null) {
      expect(false, "an edit descriptor");
      return;
    }
    needsComma =
        descriptor.prefix() != EditPrefix.SCALE
            && Character.isLetter(descriptor.spelling().charAt(0));
    repeatsData |= descriptor.role() == EditRole.DATA;
    breachIf(
        descriptor.prefix() == EditPrefix.COUNT && count == 0,
        "the count of " + descriptor.spelling() + " must be positive",
        start,
        false);
    switch (descriptor.prefix()) {
      case NOTHING ->
          check(
              count == ABSENT,
              Fault.Kind.EXPECTED,
              "an edit descriptor that can be repeated",
              nameStart);
      case REPEAT -> requirePositive(count, "a repeat count", start);
      case SCALE -> check(count != ABSENT, Fault.Kind.EXPECTED, "a scale factor before P", start);
      case COUNT -> extensionIf(count == ABSENT, descriptor.spelling() + " without a count", start);
      case LENGTH -> hollerith(count, countStart);
    }
    require(
        descriptor.prefix() != EditPrefix.SCALE || count <= FormatLimit.SCALE.code(),
        "a scale factor is too large");
    boolean complete = fields(descriptor);
    extensionIf(
        !complete || !descriptor.standard(),
        "this form of the edit descriptor " + descriptor.spelling(),
        start);
  }

  private void openGroup() {
    needsComma = false;
    int limit = FormatLimit.DEPTH.code();
    require(depth++ <= limit, "groups are nested more than " + limit + " deep");
  }

  private EditDescriptor descriptor() {
    int first = peek();
    for (EditDescriptor descriptor : DESCRIPTORS) {
      if (descriptor.spelling().charAt(0) == first && take(descriptor.spelling())) {
        return descriptor;
      }
    }
    return null;
  }

  /** Puts a string in place of the count and the H, which start at {@code countStart}. */
  private void hollerith(long count, int countStart) {
    require(count > 0 && count <= text.length() - at, "H needs a count, and that many characters");
    if (fault == null) {
      int end = at + (int) count;
      canonical.setLength(countStart);
      canonical.append(quoted(text.substring(at, end)));
      at = end;
    }
  }

  /** Gives false if a width that the standard asks for is left out. */
  private boolean fields(EditDescriptor descriptor) {
    int start = at;
    String name = descriptor.spelling();
    switch (descriptor.fields()) {
      case NOTHING -> {}
      case POSITION -> requirePositive(requiredNumber(), "the position of " + name, start);
      case DISTANCE ->
          breachIf(
              requiredNumber() == 0, "the count of " + name + " must be positive", start, true);
      case POSITIVE_WIDTH -> requirePositive(number(), "the width of " + name, start);
      case TYPE_VALUES -> typeAndValues();
      case WIDTH, WIDTH_DIGITS, WIDTH_DIGITS_EXPONENT -> {
        return widthAndDigits(descriptor);
      }
    }
    return true;
  }

  private boolean widthAndDigits(EditDescriptor descriptor) {
    int start = at;
    EditFields fields = descriptor.fields();
    String name = descriptor.spelling();
    long width = number();
    if (width == ABSENT) {
      return false;
    }
    breachIf(
        fields == EditFields.WIDTH && width == 0,
        "the width of " + name + " must be positive",
        start,
        true);
    isOnlyForOutput |= width == 0;
    boolean isMinimalG = descriptor == EditDescriptor.G && width == 0;
    if (fields == EditFields.WIDTH || !take(".")) {
      boolean needsDigits =
          descriptor == EditDescriptor.F
              || (fields == EditFields.WIDTH_DIGITS_EXPONENT && !isMinimalG);
      breachIf(needsDigits, name + " needs a period and a number of digits", start, false);
      return true;
    }
    requiredNumber();
    if (fields == EditFields.WIDTH_DIGITS_EXPONENT) {
      int length = canonical.length();
      exponent();
      breachIf(
          isMinimalG && canonical.length() > length, "G0 cannot have an exponent", start, false);
    }
    return true;
  }

  private void breachIf(boolean isBroken, String problem, int index, boolean isWidespread) {
    if (isBroken && breaches.isEmpty()) {
      breaches.add(new Breach(problem, index, isWidespread));
    }
  }

  /** An E with no number is the start of the next descriptor. */
  private void exponent() {
    int start = at;
    int length = canonical.length();
    if (take("E") && number() == ABSENT) {
      at = start;
      canonical.setLength(length);
    }
  }

  private void typeAndValues() {
    if (atString()) {
      string();
    }
    if (take("(")) {
      do {
        if (!take("-")) {
          skip("+");
        }
        requiredNumber();
      } while (take(","));
      expect(take(")"), "',' or ')'");
    }
  }

  private boolean atString() {
    return peek() == '\'' || peek() == '"';
  }

  private void string() {
    int start = at;
    char quote = text.charAt(start);
    while (at < text.length() && text.charAt(at) == quote) {
      int closing = text.indexOf(quote, at + 1);
      if (closing < 0) {
        require(false, "a string is not closed");
        return;
      }
      at = closing + 1;
    }
    String once = String.valueOf(quote);
    canonical.append(quoted(text.substring(start + 1, at - 1).replace(once + once, once)));
  }

  private long requiredNumber() {
    long value = number();
    expect(value != ABSENT, "a number");
    return value;
  }

  /** A variable format expression counts as 1. */
  private long number() {
    if (hasVariables && take(VARIABLE)) {
      return 1;
    }
    long value = ABSENT;
    for (int c = peek(); c >= '0' && c <= '9' && fault == null; c = peek()) {
      value = Math.max(value, 0) * 10 + (c - '0');
      require(value <= Integer.MAX_VALUE, "a number is too large");
      canonical.append((char) c);
      at++;
    }
    return value;
  }

  /** Skips a word, and adds it to the canonical text. */
  private boolean take(String word) {
    boolean found = skip(word);
    if (found) {
      canonical.append(word);
    }
    return found;
  }

  private boolean skip(String word) {
    peek();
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

  private void extensionIf(boolean isUsed, String feature, int index) {
    if (isUsed && fault == null) {
      extensions.add(new Extension(feature, index));
    }
  }

  private void expect(boolean found, String wanted) {
    check(found, Fault.Kind.EXPECTED, wanted, at);
  }

  private void requirePositive(long number, String what, int index) {
    check(number != 0, Fault.Kind.ZERO, what, index);
  }

  private void require(boolean holds, String problem) {
    check(holds, Fault.Kind.OTHER, problem, at);
  }

  private void check(boolean holds, Fault.Kind kind, String subject, int index) {
    if (!holds && fault == null) {
      fault = new Fault(kind, subject, index);
    }
  }
}
