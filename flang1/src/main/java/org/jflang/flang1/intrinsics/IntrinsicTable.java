package org.jflang.flang1.intrinsics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** All the rows, by name. It never changes, so all compilations share it. */
final class IntrinsicTable {
  private static final Map<String, List<IntrinsicRow>> ROWS = build();

  private IntrinsicTable() {}

  /** The forms of an intrinsic, in the order in which they are tried; none for any other name. */
  static List<IntrinsicRow> rows(String name) {
    return ROWS.getOrDefault(name, List.of());
  }

  static Set<String> names() {
    return ROWS.keySet();
  }

  private static Map<String, List<IntrinsicRow>> build() {
    Map<String, List<IntrinsicRow>> rows = new HashMap<>();
    Consumer<IntrinsicRow> table =
        row -> rows.computeIfAbsent(row.name(), name -> new ArrayList<>()).add(row);
    NumericRows.addTo(table);
    BitRows.addTo(table);
    CharacterRows.addTo(table);
    InquiryRows.addTo(table);
    EnumerationRows.addTo(table);
    ArrayRows.addTo(table);
    SystemRows.addTo(table);
    ImageRows.addTo(table);
    LibraryRows.addTo(table);
    Consumer<IntrinsicRow> ofModules = row -> table.accept(row.with(IntrinsicRow.Trait.IN_MODULE));
    ModuleRows.addTo(ofModules);
    IeeeRows.addTo(ofModules, rows::get);
    SpecificNames.addTo(table, rows::get);
    rows.replaceAll((name, forms) -> List.copyOf(forms));
    return Map.copyOf(rows);
  }
}
