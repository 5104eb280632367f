package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jflang.suite.result.FailureStage;

/** What a source's {@code ! ir...:} comments say about the lines of its LLVM IR. */
record IrPatterns(List<Rule> rules) {
  private static final Pattern COMMENT = Pattern.compile("\\s*! ?(ir(?:-[a-z]+)?):(.*)");
  private static final Pattern COUNTED = Pattern.compile("(\\d{1,9})\\s+(.*)");

  /**
   * Between {@code least} and {@code most} lines match, in a function or, if it is empty, in all.
   */
  record Rule(String comment, String function, Pattern pattern, int least, int most) {}

  static IrPatterns of(Path source) throws TestFailure, IOException {
    List<Rule> rules = new ArrayList<>();
    String function = "";
    for (String line : ByteText.read(source).lines().toList()) {
      Matcher comment = COMMENT.matcher(line);
      if (!comment.matches()) {
        continue;
      }
      String value = comment.group(2).strip();
      Matcher counted = COUNTED.matcher(value);
      switch (comment.group(1)) {
        case "ir-function" -> function = value;
        case "ir" -> rules.add(rule(line, function, value, 1, Integer.MAX_VALUE));
        case "ir-not" -> rules.add(rule(line, function, value, 0, 0));
        default -> {
          if (!comment.group(1).equals("ir-count") || !counted.matches()) {
            throw malformed(line);
          }
          int count = Integer.parseInt(counted.group(1));
          rules.add(rule(line, function, counted.group(2), count, count));
        }
      }
    }
    return new IrPatterns(rules);
  }

  private static Rule rule(String line, String function, String regex, int least, int most)
      throws TestFailure {
    try {
      return new Rule(line.strip(), function, Pattern.compile(regex), least, most);
    } catch (PatternSyntaxException e) {
      throw malformed(line + " (" + e.getDescription() + ")");
    }
  }

  private static TestFailure malformed(String line) {
    return new TestFailure(
        FailureStage.SETUP, "malformed IR comment", "malformed: " + line.strip(), "");
  }

  void check(String ir) throws TestFailure {
    for (Rule rule : rules) {
      String scope = rule.function().isEmpty() ? ir : body(ir, rule.function());
      long count = scope.lines().filter(rule.pattern().asPredicate()).count();
      if (count < rule.least() || count > rule.most()) {
        String cause = count < rule.least() ? "too few matching lines" : "too many matching lines";
        throw new TestFailure(
            FailureStage.IR, cause, count + " lines match " + rule.comment(), scope);
      }
    }
  }

  /**
   * The definition of the function whose link name ends in this name, or in it and "_". Of one with
   * two bodies, that for AVX2 comes first.
   */
  private static String body(String ir, String function) throws TestFailure {
    String name = "(?:[^(\\s]*[^a-zA-Z_(\\s])?" + Pattern.quote(function) + "_?(?:\\.avx2)?";
    Matcher definition =
        Pattern.compile("(?ms)^define [^@]*@\"?" + name + "\"?\\(.*?^\\}").matcher(ir);
    if (!definition.find()) {
      throw new TestFailure(FailureStage.IR, "function not defined", "no function " + function, ir);
    }
    return definition.group();
  }
}
