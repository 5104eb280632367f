package org.jflang.driver.job;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jflang.driver.flags.Goal;
import org.jflang.driver.flags.Input;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.Quoting;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;

/** The make rules of {@code -M} and {@code -MD}. */
final class Dependencies {
  private final Host host;
  private final Invocation invocation;

  Dependencies(Host host, Invocation invocation) {
    this.host = host;
    this.invocation = invocation;
  }

  /** Writes a Fortran file's rule, if one is wanted. The source is the first of the files read. */
  void write(Input source, String output, List<String> filesRead) {
    if (!isWanted()) {
      return;
    }
    List<String> names =
        filesRead.stream()
            .skip(source.name().equals(FileNames.STREAM) ? 1 : 0)
            .map(Quoting::forMake)
            .toList();
    StringBuilder rule = new StringBuilder(targets(source)).append(':');
    names.forEach(name -> rule.append(" \\\n  ").append(name));
    rule.append('\n');
    if (invocation.phonyDependencies) {
      filesRead.stream().skip(1).forEach(n -> rule.append(Quoting.forMakeTarget(n)).append(":\n"));
    }
    host.write(file(source, output), rule.toString());
  }

  /** The flags that have clang write the rule of a file in another language. */
  List<String> clangFlags(Input source, String output) {
    List<String> flags = new ArrayList<>();
    if (isWanted()) {
      flags.addAll(List.of("-MF", file(source, output), "-MT", targets(source)));
      if (invocation.goal != Goal.DEPENDENCIES) {
        flags.add("-MD");
      }
      if (invocation.phonyDependencies) {
        flags.add("-MP");
      }
    }
    return flags;
  }

  /** Clang writes a rule through a link, into the file that it leads to. */
  void removeLink(Input source, String output, Request request) {
    if (isWanted()
        && !invocation.dryRun
        && Files.isSymbolicLink(request.resolve(file(source, output)))) {
      host.remove(file(source, output));
    }
  }

  private boolean isWanted() {
    return invocation.writeDependencies || invocation.goal == Goal.DEPENDENCIES;
  }

  private String targets(Input source) {
    if (!invocation.dependencyTargets.isEmpty()) {
      return String.join(" ", invocation.dependencyTargets);
    }
    return Quoting.forMakeTarget(
        invocation
            .output
            .filter(name -> invocation.goal.compareTo(Goal.RAW_IR) >= 0)
            .orElse(FileNames.stem(source.name()) + ".o"));
  }

  private String file(Input source, String output) {
    String stem =
        invocation.output.map(FileNames::withoutSuffix).orElse(FileNames.stem(source.name()));
    return invocation.dependencyFile.orElse(
        invocation.goal == Goal.DEPENDENCIES ? output : stem + ".d");
  }
}
