package org.jflang.fuzz;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.jflang.shared.text.ByteStrings;

/** A module file, of which a USE statement reads every name and passes it on. */
final class ModuleSubject implements Subject {
  private static final Pattern NAME = Pattern.compile("(?m)^name (\\w+)$");
  private static final Pattern EXPORT = Pattern.compile("(?m)^export ([a-z]\\w*) \\d");

  private final MemoryCompiler compiler = new MemoryCompiler();
  private final List<String> seeds = new ArrayList<>();

  ModuleSubject(List<String> sources) throws IOException {
    for (String source : sources) {
      if (source.contains("\nmodule ")) {
        MemoryCompiler.Run run = compiler.start(source);
        run.compile();
        run.moduleFiles.stream()
            .filter(file -> !file.contains("\nuse ") && NAME.matcher(file).find())
            .forEach(seeds::add);
      }
    }
  }

  @Override
  public List<String> seeds() {
    return seeds;
  }

  @Override
  public Verdict read(String file) throws IOException, NoSuchAlgorithmException {
    String name = NAME.matcher(file).results().map(found -> found.group(1)).findFirst().orElse("m");
    compiler.folder.write(name + ".mod", withTrueHash(file));
    try {
      return compiler.start(userOf(name, file)).compile().isPresent()
          ? Verdict.ACCEPTED
          : Verdict.REFUSED;
    } finally {
      Files.delete(compiler.folder.path(name + ".mod"));
    }
  }

  /** A name that is merely passed on is not read, so the user spells out each. */
  private static String userOf(String module, String file) {
    return EXPORT
        .matcher(file)
        .results()
        .map(found -> "use " + module + ", only: " + found.group(1) + "\n")
        .collect(joining("", "! jflang a.f90\nmodule the_user\nuse " + module + "\n", "end\n"));
  }

  /** The hash would keep every edit from the code that reads the rows. */
  private static String withTrueHash(String file) throws NoSuchAlgorithmException {
    String[] parts = file.replace("\r\n", "\n").split("\n", 3);
    if (parts.length < 3 || !parts[1].matches("hash \\p{XDigit}{32}")) {
      return file;
    }
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(ByteStrings.bytes(parts[2]));
    return parts[0] + "\nhash " + HexFormat.of().formatHex(hash, 0, 16) + "\n" + parts[2];
  }
}
