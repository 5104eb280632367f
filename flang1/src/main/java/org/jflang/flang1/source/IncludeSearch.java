package org.jflang.flang1.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.ids.Position;
import org.jflang.shared.options.Options;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.PathNames;

/** Finds and opens the files that INCLUDE lines and {@code #include} directives name. */
final class IncludeSearch {
  /** How deep files may be included. */
  static final int DEPTH_LIMIT = 200;

  /** The ways to name a file, each with its order of search. */
  enum Style {
    FORTRAN,
    QUOTED,
    ANGLED
  }

  private static final Path CURRENT = Path.of("");

  private final Options options;
  private final SourceFiles files;
  private final SourceMessages messages;

  IncludeSearch(Options options, SourceFiles files, SourceMessages messages) {
    this.options = options;
    this.files = files;
    this.messages = messages;
  }

  /** Opens a file for a line that is {@code depth} files deep, or ends the compilation. */
  FileLines open(String name, Style style, @Position int position, int depth) {
    if (depth > DEPTH_LIMIT) {
      messages.includeTooDeep(position, DEPTH_LIMIT);
    }
    Path path = find(name, style, position);
    if (path == null) {
      messages.includeNotFound(position, name);
    }
    String found = PathNames.of(path);
    byte[] content = {};
    try {
      Path absolute = options.workingDirectory().resolve(path);
      if (!files.hasRoomFor(Files.size(absolute))) {
        messages.sourceTooLarge(position, SourceFiles.SIZE_LIMIT >> 20);
      }
      content = Files.readAllBytes(absolute);
    } catch (IOException e) {
      messages.includeUnreadable(position, found);
    }
    return new FileLines(files.add(found, content), messages);
  }

  /** The file's path, relative to the working directory if its directory is; null if none. */
  Path find(String name, Style style, @Position int position) {
    if (name.indexOf(0) >= 0) {
      return null;
    }
    for (Path directory : directories(style, position)) {
      Path path = directory.resolve(PathNames.toPath(name));
      if (Files.isRegularFile(options.workingDirectory().resolve(path))) {
        return path;
      }
    }
    return null;
  }

  private List<Path> directories(Style style, @Position int position) {
    List<Path> directories = new ArrayList<>(options.includeDirectories());
    directories.add(
        style == Style.QUOTED ? 0 : directories.size(), parent(files.file(position).name()));
    // A file that -E wrote elsewhere still includes the neighbours of its original.
    directories.add(parent(files.locate(position).file()));
    directories.add(parent(files.files().get(0).name()));
    directories.add(CURRENT);
    directories.addAll(options.standardDirectories());
    return directories;
  }

  private static Path parent(String file) {
    Path parent = file.indexOf(0) >= 0 ? null : PathNames.toPath(file).getParent();
    return parent == null ? CURRENT : parent;
  }
}
