package org.jflang.fuzz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A seed with edits, each of which can be taken back. Lines are counted from 0. */
final class Mutant {
  private final List<String> lines;
  private final List<String> originals;

  Mutant(List<String> seed) {
    lines = new ArrayList<>(seed);
    originals = new ArrayList<>(seed);
  }

  List<String> lines() {
    return Collections.unmodifiableList(lines);
  }

  String text() {
    return String.join("\n", lines);
  }

  void replace(int line, String text) {
    lines.set(line, text);
  }

  void insert(int line, List<String> added) {
    lines.addAll(line, added);
    originals.addAll(line, Collections.nCopies(added.size(), ""));
  }

  /**
   * Takes back the edits of the refused lines or, if they have none, the nearest edit above each.
   * Tells whether there was one.
   */
  boolean repair(List<Integer> refused) {
    List<Integer> guilty = refused.stream().filter(this::isEdited).toList();
    if (guilty.isEmpty()) {
      guilty = refused.stream().map(this::editAbove).filter(this::isEdited).toList();
    }
    guilty.forEach(line -> lines.set(line, originals.get(line)));
    return !guilty.isEmpty();
  }

  private int editAbove(int line) {
    return IntStream.range(0, Math.min(line, lines.size())).filter(this::isEdited).max().orElse(0);
  }

  private boolean isEdited(int line) {
    return line > 0 && line < lines.size() && !lines.get(line).equals(originals.get(line));
  }
}
