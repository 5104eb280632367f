package org.jflang.flang1.modfile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.text.ByteStrings;
import org.jflang.shared.text.Digests;
import org.jflang.shared.text.PathNames;

/**
 * The side files that hold the bodies of small module procedures; docs/modules.md describes the
 * format. They only make programs faster, so no trouble with one is an error.
 */
public final class BodyFiles {
  private static final String FORMAT = "JFlang bodies 1\nhash ";
  private static final String SETTINGS = "\nsettings ";
  private static final String PROCEDURE = "\nprocedure ";

  /** It ends as a module file does, so that what cleans or installs those takes it along. */
  private static final String SUFFIX = ".inline.mod";

  private final Options options;
  private final Outputs outputs;
  private final ModuleFiles modules;

  public BodyFiles(Options options, Outputs outputs, ModuleFiles modules) {
    this.options = options;
    this.outputs = outputs;
    this.modules = modules;
  }

  /** The modules whose files this compilation writes. */
  public List<String> ownModules() {
    return modules.saved();
  }

  /** A module's bodies by link name; none unless its side file is sound and has these settings. */
  public Map<String, String> read(String module, String settings) {
    String content = fileOf(module).map(this::contentOf).orElse("").replace("\r\n", "\n");
    int start = FORMAT.length() + Digests.LENGTH;
    if (content.length() < start || !content.equals(withHeader(content.substring(start)))) {
      return Map.of();
    }
    String[] sections = content.substring(start).split(PROCEDURE, -1);
    Map<String, String> bodies = new HashMap<>();
    if (sections[0].equals(SETTINGS + settings + "\n")) {
      for (int i = 1; i < sections.length; i++) {
        int endOfName = sections[i].indexOf('\n');
        if (endOfName >= 0) {
          bodies.put(sections[i].substring(0, endOfName), sections[i].substring(endOfName + 1));
        }
      }
    }
    return bodies;
  }

  /** Replaces a side file if it changes. None is started for a module without bodies. */
  public void write(String module, String settings, Map<String, String> bodies) {
    Path file = fileOf(module).orElseThrow();
    String earlier = contentOf(file);
    if (bodies.isEmpty() && !earlier.startsWith(FORMAT)) {
      return;
    }
    StringBuilder text = new StringBuilder(SETTINGS + settings + "\n");
    bodies.forEach((name, body) -> text.append(PROCEDURE).append(name).append('\n').append(body));
    String content = withHeader(text.toString());
    try {
      if (!content.equals(earlier)) {
        outputs.writeFile(file, ByteStrings.bytes(content));
      }
    } catch (IOException unwritable) {
      // Users then call the procedures, as they do if the file is stale.
    }
  }

  private static String withHeader(String text) {
    return FORMAT + Digests.of(text) + text;
  }

  private Optional<Path> fileOf(String module) {
    return modules
        .locate(module)
        .map(file -> file.resolveSibling(PathNames.toPath(module + SUFFIX)));
  }

  private String contentOf(Path file) {
    Path path = options.workingDirectory().resolve(file);
    try {
      return Files.isRegularFile(path) ? ByteStrings.of(Files.readAllBytes(path)) : "";
    } catch (IOException unreadable) {
      return "";
    }
  }
}
