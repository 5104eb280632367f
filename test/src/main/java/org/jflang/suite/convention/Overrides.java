package org.jflang.suite.convention;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Flags that come after all others, a test's own included.
 *
 * @param ofSource more of them, for sources that are then compiled by commands of their own
 */
public record Overrides(List<String> flags, Map<Path, List<String>> ofSource) {
  public static final Overrides NONE = of();

  public static Overrides of(String... flags) {
    return new Overrides(List.of(flags), Map.of());
  }
}
