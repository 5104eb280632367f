package org.jflang.suite.convention;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tests run in empty folders, so the relative paths in their flags are made absolute. */
public final class RelativePaths {
  private static final String SEARCH = "-I|-L|-isystem|-fintrinsic-modules-path=?";
  private static final Pattern SEARCH_FLAG = Pattern.compile(SEARCH);
  private static final Pattern WITH_PATH =
      Pattern.compile("(?s)(" + SEARCH + ")(.+)|()([^-].*\\.(?:o|a|so(?:\\.\\d+)*))");

  private RelativePaths() {}

  /** A path that no base holds stays, since the test may make it. The first base that does wins. */
  public static List<String> resolve(List<String> flags, Path... bases) {
    List<String> resolved = new ArrayList<>();
    for (int i = 0; i < flags.size(); i++) {
      String flag = flags.get(i);
      Matcher joined = WITH_PATH.matcher(flag);
      if (SEARCH_FLAG.matcher(flag).matches() && i + 1 < flags.size()) {
        meanings(flags.get(++i), bases).forEach(path -> resolved.addAll(List.of(flag, path)));
      } else if (joined.matches()) {
        int group = joined.group(1) != null ? 1 : 3;
        meanings(joined.group(group + 1), bases)
            .forEach(path -> resolved.add(joined.group(group) + path));
      } else {
        resolved.add(flag);
      }
    }
    return resolved;
  }

  /** A dot keeps meaning the test's own folder too. */
  private static List<String> meanings(String path, Path... bases) {
    if (path.matches("\\./?")) {
      return Stream.concat(Stream.of(path), Stream.of(bases).map(base -> absolute(base, "")))
          .toList();
    }
    return List.of(
        Stream.of(bases)
            .filter(base -> !path.startsWith("/") && Files.exists(base.resolve(path)))
            .map(base -> absolute(base, path))
            .findFirst()
            .orElse(path));
  }

  private static String absolute(Path base, String path) {
    return base.toAbsolutePath().resolve(path).toString();
  }
}
