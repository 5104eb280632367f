package org.jflang.astgen;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jflang.astgen.Spec.Field;
import org.jflang.astgen.Spec.Form;
import org.jflang.astgen.Spec.Node;
import org.jflang.astgen.Spec.Table;

/** Gives each field its slot: the kind, then immutable fields (the hash key), then mutable ones. */
final class TableLayout {
  final Table table;
  final List<Column> common;
  final Map<Node, List<Column>> byNode = new LinkedHashMap<>();
  final int keyWidth;
  final int width;

  TableLayout(Spec spec, Table table) {
    this.table = table;
    common = resolve(spec, table.fields());
    spec.nodesOf(table).forEach(node -> byNode.put(node, resolve(spec, node.fields())));
    keyWidth = placeAll(table.form() == Form.NODES ? 1 : 0, false);
    width = Math.max(1, placeAll(keyWidth, true));
  }

  String name() {
    return table.name().text();
  }

  /** A node's columns, the common ones first. */
  List<Column> columnsOf(Node node) {
    List<Column> columns = new ArrayList<>(common);
    columns.addAll(byNode.get(node));
    return columns;
  }

  private List<Column> resolve(Spec spec, List<Field> fields) {
    return new ArrayList<>(
        fields.stream().map(field -> Column.resolve(spec, table, field)).toList());
  }

  private int placeAll(int first, boolean mutable) {
    int afterCommon = place(common, first, mutable);
    return byNode.values().stream()
        .mapToInt(columns -> place(columns, afterCommon, mutable))
        .max()
        .orElse(afterCommon);
  }

  private static int place(List<Column> columns, int first, boolean mutable) {
    int next = first;
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).mutable() == mutable) {
        columns.set(i, columns.get(i).at(next));
        next += columns.get(i).width();
      }
    }
    return next;
  }
}
