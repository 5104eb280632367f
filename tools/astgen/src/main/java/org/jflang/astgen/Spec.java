package org.jflang.astgen;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Everything that the spec files declare. A declaration's name token also gives its place. */
final class Spec {
  enum Form {
    NODES,
    RECORD,
    LIST
  }

  /** A type as written: {@code name}, {@code name?}, {@code [name]} or {@code *const name}. */
  record TypeRef(
      SpecToken name, boolean optional, boolean list, boolean pointer, boolean constant) {
    @Override
    public String toString() {
      String base =
          (pointer ? "*" : "") + (constant ? "const " : "") + name.text() + (optional ? "?" : "");
      return list ? "[" + base + "]" : base;
    }
  }

  record Field(SpecToken name, TypeRef type, boolean mutable, String doc) {}

  /** {@code values} has one for each property of its enum. */
  record Constant(SpecToken name, int code, String doc, List<SpecToken> values) {}

  record Enumeration(
      SpecToken name,
      String pkg,
      boolean flags,
      boolean exported,
      String doc,
      List<Field> properties,
      List<Constant> constants) {}

  /**
   * @param key of a side table, the table whose ids select its rows; otherwise null
   */
  record Table(
      SpecToken name,
      SpecToken key,
      String pkg,
      Form form,
      boolean shared,
      int limit,
      String doc,
      List<Field> fields) {}

  record Group(SpecToken name, SpecToken table, List<SpecToken> parents, String doc) {}

  record Node(
      SpecToken name,
      SpecToken table,
      List<SpecToken> groups,
      boolean shared,
      String doc,
      List<Field> fields) {}

  record IdMap(SpecToken name, String doc, List<Field> fields) {}

  record Message(
      SpecToken name, String severity, int number, List<Field> parameters, SpecToken text) {}

  record Catalogue(SpecToken name, String pkg, String doc, List<Message> messages) {}

  record Layout(SpecToken name, String doc, List<Field> fields) {}

  /** A runtime entry point; the result is null where there is none. */
  record Entry(
      SpecToken name,
      List<String> attributes,
      String doc,
      List<Field> parameters,
      TypeRef result) {}

  final Map<String, Enumeration> enums = new LinkedHashMap<>();
  final Map<String, Table> tables = new LinkedHashMap<>();
  final Map<String, Layout> layouts = new LinkedHashMap<>();
  final List<Group> groups = new ArrayList<>();
  final List<Node> nodes = new ArrayList<>();
  final List<IdMap> maps = new ArrayList<>();
  final List<Catalogue> catalogues = new ArrayList<>();
  final List<Entry> entries = new ArrayList<>();

  List<Node> nodesOf(Table table) {
    return nodes.stream().filter(node -> node.table().text().equals(table.name().text())).toList();
  }

  List<Group> groupsOf(Table table) {
    return groups.stream()
        .filter(group -> group.table().text().equals(table.name().text()))
        .toList();
  }

  /** The groups that a node is in, directly or through other groups. */
  Set<String> allGroups(Table table, Node node) {
    Set<String> found = new LinkedHashSet<>();
    List<SpecToken> pending = new ArrayList<>(node.groups());
    while (!pending.isEmpty()) {
      SpecToken name = pending.remove(0);
      Group group =
          groupsOf(table).stream()
              .filter(candidate -> candidate.name().text().equals(name.text()))
              .findFirst()
              .orElseThrow(() -> new SpecException(name, "unknown group '" + name.text() + "'"));
      if (found.add(name.text())) {
        pending.addAll(group.parents());
      }
    }
    return found;
  }
}
