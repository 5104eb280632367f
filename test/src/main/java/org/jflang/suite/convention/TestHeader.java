package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code ! key: value} comments before a source's first statement. */
final class TestHeader {
  private static final Pattern ENTRY = Pattern.compile("\\s*! ?([a-z-]+):(.*)");
  private static final Pattern FREE_COMMENT = Pattern.compile("\\s*(!.*)?", Pattern.DOTALL);
  private static final Pattern FIXED_COMMENT =
      Pattern.compile("[cC*].*|\\s*(!.*)?", Pattern.DOTALL);
  private static final Pattern FIXED_FORM_NAME = Pattern.compile("(?i).*\\.(f|for|ftn|f77|fpp)");

  private final List<MatchResult> entries;

  TestHeader(Path source) throws IOException {
    boolean fixedForm = FIXED_FORM_NAME.matcher(source.toString()).matches();
    entries =
        ByteText.decodedLines(source).stream()
            .takeWhile((fixedForm ? FIXED_COMMENT : FREE_COMMENT).asMatchPredicate())
            .map(ENTRY::matcher)
            .filter(Matcher::matches)
            .map(Matcher::toMatchResult)
            .toList();
  }

  List<String> values(String key) {
    return entries.stream()
        .filter(entry -> entry.group(1).equals(key))
        .map(entry -> entry.group(2).strip())
        .toList();
  }

  Optional<String> value(String key) {
    return values(key).stream().findFirst();
  }

  List<String> words(String key) {
    return values(key).stream().flatMap(value -> ByteText.words(value).stream()).toList();
  }
}
