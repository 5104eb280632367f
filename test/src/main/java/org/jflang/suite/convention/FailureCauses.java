package org.jflang.suite.convention;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.suite.exec.ExitStatus;
import org.jflang.suite.result.FailureStage;

/** Finds the line that explains a failure, and reduces it to what like failures have in common. */
final class FailureCauses {
  private static final Pattern CRASH =
      Pattern.compile(
          "(?i)internal (compiler )?error|Exception in thread|submit a (full )?bug report");
  private static final Pattern UNDEFINED =
      Pattern.compile("undefined (?:reference to|symbol:) [`']?([^'\\s]+)");
  private static final Pattern LINKER =
      Pattern.compile("^\\S*\\bld(\\.\\w+)?: (?!warning)|linker command failed");
  private static final Pattern ERROR = Pattern.compile("(?i)\\berror\\b|^F90-[SF]-");
  private static final Pattern POSITION =
      Pattern.compile("\\S*\\.[fF]\\w*(?::\\s?\\d+)+\\)?:?|(?<![\\w/])/\\S+");
  private static final Pattern QUOTED =
      Pattern.compile("(?<!\\w)['`][^']*'|\"[^\"]*\"|\u00e2\u0080\u0098.*?\u00e2\u0080\u0099");
  private static final Pattern NUMBER =
      Pattern.compile("(?<!\\w|F90-.-)(?:0x\\p{XDigit}+|\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d+)?)");

  /** What STOP says of raised IEEE flags under Classic Flang, gfortran and LLVM Flang. */
  private static final Pattern IEEE_NOTE =
      Pattern.compile(
          "Warning: ieee_\\w+ is signaling|Note: The following floating-point exceptions are signalling"
              + "|IEEE arithmetic exceptions signaled");

  private static final int LONGEST_LINE = 1000;

  private FailureCauses() {}

  /** Takes positions, paths, quoted names and numbers out of a message. */
  static String normalise(String message) {
    String text = message.substring(0, Math.min(message.length(), LONGEST_LINE));
    text = POSITION.matcher(text).replaceAll("");
    text = QUOTED.matcher(text).replaceAll("'*'");
    text = NUMBER.matcher(text).replaceAll("N");
    return text.replaceAll("\\s+", " ").strip();
  }

  static void requireWithinLimits(FailureStage stage, ExitStatus exit) throws TestFailure {
    if (exit.exceeded().isPresent()) {
      throw new TestFailure(stage, exit.exceeded().get(), exit.log());
    }
  }

  /** Explains the log and the exit status of a compiler that did not succeed. */
  static TestFailure ofBuild(String log, int status) {
    return recognisedInBuild(log)
        .or(
            () ->
                ExitStatus.signalName(status)
                    .map(name -> new TestFailure(FailureStage.CRASH, name, log)))
        .or(() -> firstLine(log, ERROR).map(line -> explained(FailureStage.COMPILE, line, log)))
        .or(() -> lastLine(log).map(line -> explained(FailureStage.COMPILE, line, log)))
        .orElseGet(() -> new TestFailure(FailureStage.COMPILE, "exit status " + status, log));
  }

  /** The failure, if the log holds what only a compiler or a linker says. */
  static Optional<TestFailure> recognisedInBuild(String log) {
    return firstLine(log, CRASH)
        .map(line -> explained(FailureStage.CRASH, line, log))
        .or(() -> firstCompileError(log))
        .or(() -> undefinedSymbol(log))
        .or(() -> firstLine(log, LINKER).map(line -> explained(FailureStage.LINK, line, log)));
  }

  private static Optional<TestFailure> firstCompileError(String log) {
    return CompilerMessage.parse(log).stream()
        .filter(CompilerMessage::isError)
        .findFirst()
        .map(
            error ->
                new TestFailure(
                    FailureStage.COMPILE, normalise(error.text()), error.describe(), log));
  }

  private static Optional<TestFailure> undefinedSymbol(String log) {
    Matcher undefined = UNDEFINED.matcher(log);
    return undefined.find()
        ? Optional.of(
            new TestFailure(FailureStage.LINK, "undefined symbol " + undefined.group(1), log))
        : Optional.empty();
  }

  /** Explains a program's unexpected end by its signal, or by its first words on standard error. */
  static TestFailure ofRun(int status, String errors, String log) {
    Optional<String> words =
        firstLine(errors, ERROR)
            .or(
                () ->
                    errors
                        .lines()
                        .filter(line -> !line.isBlank() && !IEEE_NOTE.matcher(line).find())
                        .findFirst());
    String ending = ExitStatus.signalName(status).orElse("exit status " + status);
    return words
        .map(
            line ->
                new TestFailure(FailureStage.RUN, cause(status, line), ending + ": " + line, log))
        .orElseGet(() -> new TestFailure(FailureStage.RUN, ending, log));
  }

  private static String cause(int status, String line) {
    return ExitStatus.signalName(status).map(name -> name + ": ").orElse("") + normalise(line);
  }

  private static TestFailure explained(FailureStage stage, String line, String log) {
    return new TestFailure(stage, normalise(line), line, log);
  }

  static Optional<String> firstLine(String log, Pattern pattern) {
    return log.lines().filter(pattern.asPredicate()).findFirst();
  }

  private static Optional<String> lastLine(String log) {
    return log.lines().filter(line -> !line.isBlank()).reduce((earlier, later) -> later);
  }
}
