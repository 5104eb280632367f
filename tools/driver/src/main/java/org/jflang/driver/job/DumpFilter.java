package org.jflang.driver.job;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jflang.driver.host.CommandError;

/** Finds the names of {@code -fdump-procedure} that no file of a command has. */
final class DumpFilter {
  private final Set<String> sought = new LinkedHashSet<>();
  private final Set<String> found = new HashSet<>();

  synchronized void note(List<String> wanted, List<String> matched) {
    sought.addAll(wanted);
    matched.forEach(name -> found.add(name.toLowerCase(Locale.ROOT)));
  }

  synchronized void requireAllFound() {
    for (String name : sought) {
      if (!found.contains(name.toLowerCase(Locale.ROOT))) {
        throw new CommandError(
            "-fdump-procedure names '"
                + name
                + "', but no program unit or procedure of that name is defined");
      }
    }
  }
}
