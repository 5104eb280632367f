package org.jflang.flang1.modfile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names the symbols of a module file by their owners, as in {@code iso_c_binding.c_ptr}. Unlike a
 * row's number, that stays the same when a later release adds to the module.
 */
final class SymbolPaths {
  private static final Pattern NAME = Pattern.compile(" name=(\\S*)");
  private static final Pattern OWNER = Pattern.compile(" owner=([0-9]{1,9})(?: |$)");

  private final String[] paths;
  private final Map<String, Integer> rowsByPath = new HashMap<>();

  SymbolPaths(List<String> rows) {
    paths = new String[rows.size() + 1];
    for (int row = 1; row <= rows.size(); row++) {
      if (rows.get(row - 1).startsWith("Sym ")) {
        String path = spell(rows, row);
        // Namesakes, such as a type and a generic, are told apart by their order.
        while (rowsByPath.putIfAbsent(path, row) != null) {
          path += "'";
        }
        paths[row] = path;
      }
    }
  }

  private static String spell(List<String> rows, int row) {
    Deque<String> names = new ArrayDeque<>();
    int at = row;
    while (at != 0) {
      if (names.size() > rows.size()) {
        throw new IllegalArgumentException("a symbol owns itself");
      }
      Matcher name = NAME.matcher(rows.get(at - 1));
      Matcher owner = OWNER.matcher(rows.get(at - 1));
      names.addFirst(name.find() ? name.group(1) : "_");
      at = owner.find() ? ModuleText.numberUpTo(rows.size(), owner.group(1)) : 0;
    }
    return String.join(".", names);
  }

  String pathOf(int row) {
    return paths[row];
  }

  int rowOf(String path) {
    Integer row = rowsByPath.get(path);
    if (row == null) {
      throw new IllegalArgumentException("this installation has no '" + path + "'");
    }
    return row;
  }
}
