package org.jflang.shared.options;

import java.util.List;

/** Has paths that start one way recorded as starting another, so that builds can be repeated. */
public record PrefixMapping(String actual, String recorded) {
  /** The path as the last mapping that fits would have it. */
  public static String apply(List<PrefixMapping> mappings, String path) {
    String result = path;
    for (PrefixMapping mapping : mappings) {
      if (path.startsWith(mapping.actual())) {
        result = mapping.recorded() + path.substring(mapping.actual().length());
      }
    }
    return result;
  }
}
