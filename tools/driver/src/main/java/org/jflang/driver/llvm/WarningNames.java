package org.jflang.driver.llvm;

import java.util.Set;
import java.util.stream.Collectors;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.MessageSettings;
import org.jflang.shared.diagnostics.Diagnostic;
import org.jflang.shared.diagnostics.SelectableMessages;

/** Tells of each {@code -W} flag whose name neither JFlang, gfortran nor clang has. */
public final class WarningNames {
  private static final String UNKNOWN = "unknown-warning-option";

  private static final Set<String> OURS =
      SelectableMessages.NAMES.stream()
          .map(Diagnostic::flagName)
          .collect(Collectors.toUnmodifiableSet());

  /** Our groups, and the names in scripts for gfortran and LLVM Flang. */
  private static final Set<String> ACCEPTED =
      Set.of(
          """
          all extra pedantic fortran2003 fortran2008 fortran2018 fortran2023
          unknown-warning-option aggressive-loop-optimizations aliasing align-commons ampersand
          argument-mismatch array-bounds array-temporaries c-binding-type character-truncation
          complain-wrong-lang conversion coverage-mismatch cpp
          date-time deprecated-declarations deprecated-openmp experimental-option
          external-argument-mismatch free-nonheap-object frontend-loop-interchange
          function-elimination
          intrinsic-shadow intrinsics-std line-truncation lto-type-mismatch
          missing-include-dirs missing-profile nonstd-intrinsics open-acc-usage open-mp-usage
          openacc-parallelism openmp openmp-simd overwrite-recursive portability real-q-constant
          realloc-lhs realloc-lhs-all return-local-addr return-type stack-usage stringop-overflow
          stringop-overread suggest-attribute surprising tabs target-lifetime trampolines
          undefined-do-loop underflow uninitialized unsafe-loop-optimizations unused
          unused-but-set-variable
          vector-operation-performance zerotrip
          """
              .split("\\s+"));

  private WarningNames() {}

  /** As with clang, {@code -Werror} makes that an error. So does {@code -Werror=NAME} itself. */
  public static void check(Invocation invocation, Clang clang) {
    MessageSettings messages = invocation.settings.messages;
    for (String flag : invocation.warningFlags) {
      String name = flag.replaceFirst("^(no-)?(error=)?", "");
      if (!messages.showsWarning(UNKNOWN) || isKnown(name, clang)) {
        continue;
      }
      String message = "unknown warning option '-W" + flag + "' [-W" + UNKNOWN + "]";
      if (flag.startsWith("error=") || messages.makesError(UNKNOWN)) {
        invocation.refuseUnknown(message);
      } else {
        invocation.settings.warn(message);
      }
    }
  }

  private static boolean isKnown(String name, Clang clang) {
    String stem = name.replaceFirst("=.*", "");
    return name.isEmpty()
        || OURS.contains(stem)
        || ACCEPTED.contains(stem)
        || clang
            .answer("--autocomplete=-W")
            .lines()
            .anyMatch(line -> line.split("[=\\s]", -1)[0].equals("-W" + stem));
  }
}
