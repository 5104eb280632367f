package org.jflang.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jflang.shared.text.ByteStrings;

/** The project's own files, from which all seeds come. */
final class ProjectFiles {
  private static final Path ROOT = Path.of(System.getProperty("jflang.root"));

  private ProjectFiles() {}

  /** The contents of the files whose names match, by their paths from the project's root. */
  static Map<String, String> read(String namePattern, String... folders) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    for (String folder : folders) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          if (file.getFileName().toString().matches(namePattern)) {
            contents.put(
                ROOT.relativize(file).toString(), ByteStrings.of(Files.readAllBytes(file)));
          }
        }
      }
    }
    return contents;
  }
}
