package org.jflang.driver.host;

import java.nio.file.Path;
import org.jflang.shared.text.PathNames;

/** File names as byte strings, which is how they stand on a command line. */
public final class FileNames {
  /** The name of standard input or output. */
  public static final String STREAM = "-";

  private FileNames() {}

  public static Path toPath(String name) {
    return PathNames.toPath(name);
  }

  public static String of(Path path) {
    return PathNames.of(path);
  }

  public static String baseName(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  /** The suffix without its dot; empty if there is none. */
  public static String suffix(String name) {
    int dot = name.lastIndexOf('.');
    return dot > name.lastIndexOf('/') ? name.substring(dot + 1) : "";
  }

  public static String withoutSuffix(String name) {
    int dot = name.lastIndexOf('.');
    return dot > name.lastIndexOf('/') ? name.substring(0, dot) : name;
  }

  /**
   * The name without directory and suffix, from which outputs take theirs. No command takes it for
   * a flag or a response file.
   */
  public static String stem(String name) {
    String stem = name.equals(STREAM) ? "stdin" : withoutSuffix(baseName(name));
    return stem.startsWith("-") || stem.startsWith("@") ? "./" + stem : stem;
  }
}
