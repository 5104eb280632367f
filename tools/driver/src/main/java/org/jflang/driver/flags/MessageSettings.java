package org.jflang.driver.flags;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jflang.shared.diagnostics.Diagnostic;
import org.jflang.shared.diagnostics.Severity;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;

/** Which messages are shown, and in what form. */
public final class MessageSettings {
  /** The shapes of a message's first line. */
  public enum Format {
    /** {@code F90-S-0038-text (f.f90: 12)}. */
    CLASSIC,
    /** {@code f.f90:12:5: error S0038: text}. */
    NUMBERED,
    /** {@code f.f90:12:5: error: text}. */
    GNU,
    /** One line of JSON for each source file. */
    SARIF
  }

  /** Each has a warning, such as {@code fortran2008}, for the features that it brought. */
  private static final List<Integer> STANDARDS = List.of(2003, 2008, 2018, 2023);

  /** The advice that {@code -Wall} leaves to {@code -Wextra}. */
  private static final Set<String> EXTRA =
      Set.of("compare-reals", "unused-dummy-argument", "unused-label", "unused-parameter");

  /** The advice that neither shows. */
  private static final Set<String> BY_NAME_ONLY =
      Set.of("conversion-extra", "implicit-interface", "implicit-procedure", "use-without-only");

  private static final List<String> FLOW =
      List.of("do-subscript", "maybe-uninitialized", "uninitialized", "unreachable-code");

  private final Map<String, Boolean> shownByName = new HashMap<>();
  private final Map<String, Boolean> errorByName = new HashMap<>();
  public Format format = Format.GNU;
  public Severity least = Severity.EXTENSION;
  public boolean warningsAreErrors;
  boolean extensionsAreErrors;
  public boolean showSource = true;

  /** The most errors shown for one file; 0 for no limit. */
  public int errorLimit;

  public MessageSettings() {
    followStandard(Integer.MAX_VALUE);
  }

  /** Warns of what came after the standard of a year. */
  void followStandard(int year) {
    STANDARDS.forEach(later -> shownByName.put("fortran" + later, later > year));
  }

  /**
   * Takes what follows {@code -W}. A name that no message has may be meant for another compiler.
   */
  void select(String word) {
    boolean on = !word.startsWith("no-");
    String name = on ? word : word.substring("no-".length());
    if (name.startsWith("error=")) {
      name = name.substring("error=".length());
      errorByName.put(name, on);
      if (!on) {
        return;
      }
    }
    shownByName.put(name, on);
  }

  /** For a warning about the command line itself. */
  public boolean showsWarning(String name) {
    return shownByName.getOrDefault(name, true);
  }

  public boolean makesError(String name) {
    return errorByName.getOrDefault(name, warningsAreErrors && !least.isError());
  }

  /** Whether the flow of control needs to be followed. */
  boolean showsFlowAdvice() {
    return !least.isError() && FLOW.stream().anyMatch(this::showsAdvice);
  }

  /**
   * Its own name decides, or else the narrowest group that a flag names. The groups are gfortran's.
   */
  private boolean showsAdvice(String name) {
    List<String> groups =
        switch (name) {
          case "maybe-uninitialized" -> List.of("uninitialized", "all", "extra");
          case "do-subscript", "uninitialized" -> List.of("all", "extra");
          default -> {
            if (BY_NAME_ONLY.contains(name)) {
              yield List.of();
            } else if (EXTRA.contains(name)) {
              yield List.of("extra");
            }
            yield name.startsWith("unused-") ? List.of("unused", "all") : List.of("all");
          }
        };
    return Stream.concat(Stream.of(name), groups.stream())
        .filter(shownByName::containsKey)
        .findFirst()
        .map(shownByName::get)
        .orElse(false);
  }

  /** For any message but a note. */
  public boolean shows(Diagnostic message, Options options) {
    if (message.severity() != Severity.REMARK && message.severity().compareTo(least) < 0) {
      return false;
    }
    String name = message.flagName();
    return switch (message.severity()) {
      case EXTENSION -> options.has(Switch.WARN_EXTENSIONS) && shownByName.getOrDefault(name, true);
      case ADVICE -> showsAdvice(name);
      case WARNING -> shownByName.getOrDefault(name, true);
      case NOTE, REMARK, ERROR, FATAL -> true;
    };
  }

  /** The severity with which a message is shown. */
  public Severity severity(Diagnostic message) {
    return switch (message.severity()) {
      case EXTENSION, ADVICE, WARNING ->
          errorByName.getOrDefault(
                  message.flagName(),
                  warningsAreErrors
                      || (extensionsAreErrors && message.severity() == Severity.EXTENSION))
              ? Severity.ERROR
              : Severity.WARNING;
      case NOTE, REMARK, ERROR, FATAL -> message.severity();
    };
  }

  void inform(Use level) {
    least =
        switch (level.oneOf("inform", "warn", "severe", "fatal")) {
          case "inform" -> Severity.NOTE;
          case "warn" -> Severity.EXTENSION;
          case "severe" -> Severity.ERROR;
          default -> Severity.FATAL;
        };
  }
}
