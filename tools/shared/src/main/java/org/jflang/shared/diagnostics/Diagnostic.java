package org.jflang.shared.diagnostics;

import java.util.Locale;
import org.jflang.shared.ids.Position;

/**
 * One message.
 *
 * @param number Classic Flang's number for it
 * @param name its name in the catalogue
 * @param position where it points, or NONE
 * @param text a byte string
 */
public record Diagnostic(
    Severity severity, int number, String name, @Position int position, String text) {
  /** The name as flags spell it: {@code unusedVariable} is {@code unused-variable}. */
  public String flagName() {
    return flagName(name);
  }

  public static String flagName(String name) {
    return name.replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
  }
}
