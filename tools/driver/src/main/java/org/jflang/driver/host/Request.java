package org.jflang.driver.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One command as its caller gave it. All text is in byte strings.
 *
 * @param executable the launcher's own file, with links resolved
 * @param invokedAs the command's first word
 * @param route the directory, by a path that can be opened even where its own cannot
 * @param time the caller's local time
 */
public record Request(
    Path executable,
    String invokedAs,
    List<String> arguments,
    Path directory,
    Path route,
    Map<String, String> environment,
    LocalDateTime time) {

  /** For a directory whose own path serves. */
  public Request(
      Path executable,
      String invokedAs,
      List<String> arguments,
      Path directory,
      Map<String, String> environment,
      LocalDateTime time) {
    this(executable, invokedAs, arguments, directory, directory, environment, time);
  }

  /** The value of an environment variable that is set and not empty. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
  }

  /** A path within the installation, such as {@code lib}. */
  public Path installed(String relative) {
    return executable.resolveSibling("..").resolve(relative).normalize();
  }

  /** The file that a word of the command names. */
  public Path resolve(String name) {
    return route.resolve(FileNames.toPath(name));
  }

  /** Throws if writing the output would destroy the input. */
  public void refuseOverwriting(String input, String output) {
    try {
      if (!output.equals(FileNames.STREAM)
          && Files.isRegularFile(resolve(output))
          && Files.isSameFile(resolve(input), resolve(output))) {
        throw new CommandError("the output '" + output + "' is also an input");
      }
    } catch (IOException missingInput) {
      // It is reported when it is read.
    }
  }
}
