package org.jflang.suite.result;

/**
 * What {@code --bisect} learnt of a failure.
 *
 * @param finding in words
 * @param limit the least {@code -fopt-limit} under which the test fails; null if there is none
 * @param file with {@code line} and {@code optimization}, the application that makes it fail; null
 *     if no single one is known
 */
public record Bisection(
    String finding, Integer limit, String file, Integer line, String optimization) {
  public static Bisection inconclusive(String finding) {
    return new Bisection(finding, null, null, null, null);
  }
}
