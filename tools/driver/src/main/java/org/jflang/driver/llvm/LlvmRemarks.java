package org.jflang.driver.llvm;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Retells LLVM's record of its optimisations for a Fortran reader: by line, each thing once. */
final class LlvmRemarks {
  private static final String NOT_VECTORIZED = "loop not vectorized: ";
  private static final Pattern HEAD =
      Pattern.compile(
          "(\\w+)\\s+Pass: +(\\S+)\\s+Name: +(\\w+)\\s+DebugLoc: +\\{ File: (.*),\\s+Line: (\\d+),");
  private static final Pattern ARGUMENT = Pattern.compile("(?m)^  - (\\w+): +(.*)$");
  private static final Pattern COUNT = Pattern.compile("\\d+");

  private record Remark(String file, int line, String text) {}

  private final Set<Remark> remarks =
      new TreeSet<>(
          Comparator.comparing(Remark::file)
              .thenComparingInt(Remark::line)
              .thenComparing(Remark::text));

  /** The record is in LLVM's YAML. */
  LlvmRemarks(String record, Set<String> donePasses, Set<String> missedPasses) {
    for (String entry : record.split("(?m)^--- !", -1)) {
      Matcher head = HEAD.matcher(entry);
      if (head.lookingAt()
          && (head.group(1).equals("Passed") ? donePasses : missedPasses).contains(head.group(2))) {
        String text = retold(head.group(3), entry);
        if (!text.isEmpty()) {
          remarks.add(new Remark(unquoted(head.group(4)), Integer.parseInt(head.group(5)), text));
        }
      }
    }
  }

  String text() {
    StringBuilder text = new StringBuilder();
    for (Remark remark : remarks) {
      text.append(remark.file() + ":" + remark.line() + ": remark: " + remark.text() + "\n");
    }
    return text.toString();
  }

  /** Empty for what a user can do nothing with. */
  private static String retold(String name, String entry) {
    Map<String, String> arguments = new HashMap<>();
    for (Matcher argument = ARGUMENT.matcher(entry); argument.find(); ) {
      arguments.merge(argument.group(1), unquoted(argument.group(2)), String::concat);
    }
    String callee = "'" + fortranName(arguments.getOrDefault("Callee", "")) + "'";
    String words = arguments.getOrDefault("String", "");
    return switch (name) {
      case "Vectorized" ->
          "vectorized loop, " + arguments.get("VectorizationFactor") + " elements at a time";
      case "VectorizationNotBeneficial" -> NOT_VECTORIZED + "it would be no faster";
      case "Inlined", "AlwaysInline" -> callee + " inlined";
      case "TooCostly" -> callee + " not inlined: it is too large";
      case "NeverInline" -> callee + " not inlined: " + arguments.get("Reason");
      // The later sentences recommend pragmas of C.
      default -> words.startsWith(NOT_VECTORIZED) ? words.split("\\. |; |\\\\n", -1)[0] : "";
    };
  }

  private static String unquoted(String scalar) {
    return scalar.matches("(['\"]).*\\1")
        ? scalar.substring(1, scalar.length() - 1).replace("''", "'")
        : scalar;
  }

  /** The last of a link name's counted parts, or an external name without its underscore. */
  private static String fortranName(String linkName) {
    if (!linkName.startsWith("_JF")) {
      return linkName.replaceFirst("_$", "");
    }
    String last = linkName;
    Matcher count = COUNT.matcher(linkName);
    for (int end = "_JF".length(); count.region(end, linkName.length()).lookingAt(); ) {
      end = Math.min(linkName.length(), count.end() + Integer.parseInt(count.group()));
      last = linkName.substring(count.end(), end);
    }
    return last;
  }
}
