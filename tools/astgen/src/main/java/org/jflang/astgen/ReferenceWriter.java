package org.jflang.astgen;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jflang.astgen.Spec.Field;

/** Writes a Markdown page for each spec file, with its declarations in their order. */
final class ReferenceWriter {
  private final Map<String, Map<Integer, String>> sectionsByFileAndLine = new TreeMap<>();

  void write(Spec spec, Output output) {
    spec.tables.values().forEach(table -> section(table.name(), table.doc(), table.fields()));
    spec.nodes.forEach(node -> section(node.name(), node.doc(), node.fields()));
    spec.layouts.values().forEach(layout -> section(layout.name(), layout.doc(), layout.fields()));
    spec.entries.forEach(entry -> section(entry.name(), entry.doc(), entry.parameters()));
    for (Spec.Enumeration declared : spec.enums.values()) {
      String constants =
          declared.constants().stream()
              .map(
                  constant ->
                      "- `"
                          + constant.name().text()
                          + "` ("
                          + constant.code()
                          + constant.values().stream()
                              .map(value -> ", " + value.text())
                              .collect(Collectors.joining())
                          + ") "
                          + constant.doc()
                          + "\n")
              .collect(Collectors.joining());
      section(declared.name(), declared.doc() + "\n\n" + constants, declared.properties());
    }
    for (Spec.Catalogue catalogue : spec.catalogues) {
      for (Spec.Message message : catalogue.messages()) {
        section(
            message.name(),
            message.severity() + " " + message.number() + ": `" + message.text().text() + "`",
            List.of());
      }
    }
    sectionsByFileAndLine.forEach(
        (file, sections) ->
            output.text(
                file.replace(".spec", ".md"),
                "# " + file + "\n" + String.join("", sections.values())));
  }

  private void section(SpecToken name, String doc, List<Field> fields) {
    StringBuilder text =
        new StringBuilder("\n## " + name.text() + "\n\n" + SpecNames.capital(doc) + "\n");
    if (!fields.isEmpty()) {
      text.append("\n| Field | Type | Meaning |\n|---|---|---|\n");
    }
    for (Field field : fields) {
      text.append("| %s | `%s` | %s |\n".formatted(field.name().text(), field.type(), field.doc()));
    }
    sectionsByFileAndLine
        .computeIfAbsent(name.file(), file -> new TreeMap<>())
        .merge(name.line(), text.toString(), String::concat);
  }
}
