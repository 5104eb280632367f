package org.jflang.flang1.parse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides what {@code .b.} is in {@code a.b.c}, an operator or a field of a record, from the
 * declarations that the file has shown so far, and from the modules that it uses.
 */
final class DottedNames {
  private final Set<String> records = new HashSet<>();
  private final Set<String> operators = new HashSet<>();
  private final ModuleRecords modules;
  private final Set<String> types = new LinkedHashSet<>();
  private final List<ModuleRecords.Use> uses = new ArrayList<>();

  /** The fields that are records, in those of this unit's modules' types that have been met. */
  private final Set<String> usedFields = new HashSet<>();

  private final Set<String> asked = new HashSet<>();

  DottedNames(ModuleRecords modules) {
    this.modules = modules;
  }

  void startProgramUnit() {
    uses.clear();
    types.clear();
    usedFields.clear();
  }

  void noteUse(ModuleRecords.Use use) {
    uses.add(use);
    asked.clear();
  }

  /** Notes the type of a record, which may be a module's. */
  void noteType(String name) {
    types.add(name);
  }

  void noteOperator(String letters) {
    operators.add(letters);
  }

  /** Notes a variable or component of a derived type. */
  void noteRecord(String name) {
    records.add(name);
  }

  boolean mayBeDefinedOperator(String letters) {
    return !uses.isEmpty() || operators.contains(letters);
  }

  /** Whether {@code base.letters.} selects a field. */
  boolean isField(String base, String letters) {
    if (operators.contains(letters)) {
      return false;
    }
    return (records.contains(base) && (uses.isEmpty() || records.contains(letters)))
        || isFieldFromModule(base, letters);
  }

  private boolean isFieldFromModule(String base, String letters) {
    String operator = "operator(." + letters + ".)";
    if (uses.stream().anyMatch(use -> !modules.namesWithin(use, operator).isEmpty())) {
      return false;
    }
    ask(base);
    types.forEach(this::ask);
    types.clear();
    return usedFields.contains(letters);
  }

  private void ask(String name) {
    if (asked.add(name)) {
      uses.forEach(use -> usedFields.addAll(modules.namesWithin(use, name)));
    }
  }
}
