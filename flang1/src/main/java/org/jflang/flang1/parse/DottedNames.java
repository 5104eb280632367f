package org.jflang.flang1.parse;

import java.util.HashSet;
import java.util.Set;

/**
 * Decides what {@code .b.} is in {@code a.b.c}, an operator or a field of a record, from the
 * declarations that the file has shown so far.
 */
final class DottedNames {
  private final Set<String> records = new HashSet<>();
  private final Set<String> operators = new HashSet<>();
  private boolean usesModules;

  void startProgramUnit() {
    usesModules = false;
  }

  void noteUse() {
    usesModules = true;
  }

  void noteOperator(String letters) {
    operators.add(letters);
  }

  /** Notes a variable or component of a derived type. */
  void noteRecord(String name) {
    records.add(name);
  }

  boolean mayBeDefinedOperator(String letters) {
    return usesModules || operators.contains(letters);
  }

  /** Whether {@code base.letters.} selects a field. */
  boolean isField(String base, String letters) {
    return records.contains(base)
        && !operators.contains(letters)
        && (!usesModules || records.contains(letters));
  }
}
