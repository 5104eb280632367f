package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jflang.suite.result.FailureStage;

/** The comments {@code ! remark: text} and {@code ! no-remark: text} that end a source's lines. */
record ExpectedRemarks(String file, List<Marker> markers) {
  private static final Pattern COMMENT =
      Pattern.compile("! ?(no-)?remark:(.*?)(?=! ?(?:no-)?remark:|$)");

  /** Some remark on the line must hold the text, or else none may. */
  record Marker(int line, boolean isWanted, String text) {}

  static ExpectedRemarks of(Path source) throws IOException {
    List<String> lines = ByteText.read(source).lines().toList();
    List<Marker> markers = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      for (MatchResult found : COMMENT.matcher(lines.get(index)).results().toList()) {
        markers.add(new Marker(index + 1, found.group(1) == null, found.group(2).strip()));
      }
    }
    return new ExpectedRemarks(ByteText.bytes(source.getFileName().toString()), markers);
  }

  void check(String log) throws TestFailure {
    for (Marker marker : markers) {
      String place = file + ":" + marker.line() + ":";
      Pattern remark =
          Pattern.compile(
              "(?m)(^|/)%s(\\d+:)? remark: .*%s"
                  .formatted(Pattern.quote(place), Pattern.quote(marker.text())));
      if (remark.matcher(log).find() != marker.isWanted()) {
        String cause = marker.isWanted() ? "missing remark" : "unexpected remark";
        throw new TestFailure(
            FailureStage.MESSAGES, cause, cause + ": " + place + " " + marker.text(), log);
      }
    }
  }
}
