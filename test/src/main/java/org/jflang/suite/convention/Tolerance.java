package org.jflang.suite.convention;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How far a real number in a program's output may lie from the reference's: by {@code relative}
 * times the reference, or by {@code absolute}, whichever is more.
 */
public record Tolerance(double relative, double absolute) {
  /** An exponent of three digits may lack its letter, as Fortran writes it. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<digits>[-+]?(?:\\d{1,999}+\\.?\\d{0,999}+|\\.\\d{1,999}+))"
              + "(?:[eEdDqQ](?<exponent>[-+]?\\d{1,4}+)|(?<=\\.\\d{1,99})(?<bare>[-+]\\d{3})(?![\\d.]))?"
              + "|\\S");

  private static final Pattern INTEGER = Pattern.compile("[-+]?\\d+");

  public boolean isValid() {
    return Double.isFinite(relative + absolute) && relative >= 0 && absolute >= 0;
  }

  /** Blanks only part the numbers, since a sign or a digit more moves what follows. */
  boolean accepts(String expectedLine, String actualLine) {
    Matcher expected = TOKEN.matcher(expectedLine);
    Matcher actual = TOKEN.matcher(actualLine);
    while (expected.find()) {
      if (!actual.find()
          || !(expected.group().equals(actual.group()) || isNear(expected, actual))) {
        return false;
      }
    }
    return !actual.find();
  }

  private boolean isNear(Matcher expected, Matcher actual) {
    if (expected.group("digits") == null || actual.group("digits") == null) {
      return false;
    }
    BigDecimal wanted = value(expected);
    boolean areCounts =
        INTEGER.matcher(expected.group()).matches() && INTEGER.matcher(actual.group()).matches();
    BigDecimal allowed =
        areCounts
            ? BigDecimal.ZERO
            : wanted.abs().multiply(BigDecimal.valueOf(relative)).max(BigDecimal.valueOf(absolute));
    return wanted.subtract(value(actual)).abs().compareTo(allowed) <= 0;
  }

  private static BigDecimal value(Matcher number) {
    String exponent = number.group(number.group("bare") != null ? "bare" : "exponent");
    return new BigDecimal(number.group("digits") + (exponent == null ? "" : "E" + exponent));
  }
}
