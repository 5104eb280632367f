package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.text.ByteStrings;
import org.jflang.shared.text.PathNames;

/** Names and writes the files of dumps, none of which may replace a source file. */
final class DumpFiles {
  private static final Pattern SOURCE_NAME =
      Pattern.compile("(?is).*\\.(f|for|ftn|fpp|f\\d\\d|inc|fh|h|c)");

  private final Compilation comp;
  private final Outputs outputs;
  private final DumpMessages messages;
  private final Path source;

  DumpFiles(Compilation comp, SourceFile source, Outputs outputs) {
    this.comp = comp;
    this.outputs = outputs;
    messages = new DumpMessages(comp.diagnostics);
    this.source = path(source.name().equals("<stdin>") ? "stdin" : source.name());
  }

  static Path path(String bytes) {
    return PathNames.toPath(bytes);
  }

  /** The source's path with another suffix. */
  Path besideSource(String suffix) {
    return source.resolveSibling(
        source.getFileName().toString().replaceFirst("\\.[^.]*$", "") + suffix);
  }

  /** The source's whole name and a suffix, in the working directory. */
  Path here(String suffix) {
    return PathNames.toPath(PathNames.of(source.getFileName()) + suffix);
  }

  void write(Path file, String text) {
    String name = PathNames.of(file);
    try {
      if (isSource(comp.options.workingDirectory().resolve(file))) {
        messages.wouldOverwriteSource(NONE, name);
      } else {
        outputs.writeFile(file, ByteStrings.bytes(text));
      }
    } catch (IOException e) {
      messages.cannotWrite(NONE, name, ByteStrings.fromUnicode(String.valueOf(e.getMessage())));
    }
  }

  /** Whether the file exists, and has been read or is named like one that another command reads. */
  private boolean isSource(Path file) throws IOException {
    if (!Files.exists(file)) {
      return false;
    }
    for (String name : comp.files.names()) {
      Path read = comp.options.workingDirectory().resolve(path(name));
      if (Files.exists(read) && Files.isSameFile(file, read)) {
        return true;
      }
    }
    return SOURCE_NAME.matcher(file.toString()).matches();
  }
}
