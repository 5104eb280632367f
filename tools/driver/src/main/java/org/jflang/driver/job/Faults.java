package org.jflang.driver.job;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jflang.driver.host.Limits;
import org.jflang.driver.host.Request;
import org.jflang.driver.llvm.RefusedIr;
import org.jflang.shared.arena.TableFullException;

/** Words for an exception that has ended a compilation. */
public final class Faults {
  private static final int LONGEST_TRACE = 60;

  private Faults() {}

  /** A byte string, with no position and no final newline. */
  public static String describe(Throwable fault) {
    if (fault instanceof TableFullException) {
      return "the file is too large: " + fault.getMessage();
    } else if (isDueToUlimit(fault)) {
      return "the compiler is out of memory under the limit that '"
          + Limits.onMemory().orElseThrow()
          + "' sets";
    } else if (fault instanceof OutOfMemoryError) {
      return "the compiler is out of memory; FLANG_JAVA_OPTIONS=-Xmx<size> sets its limit";
    } else if (fault instanceof RefusedIr) {
      return "internal error: LLVM refuses the generated code: " + fault.getMessage();
    }
    String kind = fault.getClass().getSimpleName();
    String place =
        Stream.of(fault.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("org.jflang."))
            .findFirst()
            .map(frame -> " in " + frame.getFileName() + ", line " + frame.getLineNumber())
            .orElse("");
    return "internal error: "
        + kind
        + place
        + (fault.getMessage() == null ? "" : ": " + fault.getMessage());
  }

  private static boolean isDueToUlimit(Throwable fault) {
    return (fault instanceof OutOfMemoryError || fault instanceof StackOverflowError)
        && Limits.onMemory().isPresent();
  }

  /** The lines that follow the message: the stack if the caller asks for it. */
  public static String trace(Throwable fault, Request request) {
    if (request.variable("FLANG_TRACE").isPresent()) {
      return Stream.of(fault.getStackTrace())
          .limit(LONGEST_TRACE)
          .map(frame -> "    at " + frame + "\n")
          .collect(Collectors.joining());
    }
    return fault instanceof TableFullException
            || fault instanceof OutOfMemoryError
            || isDueToUlimit(fault)
        ? ""
        : "This is a fault in JFlang. Please report it, with the output under FLANG_TRACE=1.\n";
  }
}
