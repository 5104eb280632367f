package org.jflang.shared.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A table as its spec describes it. Generic code (dumps, the verifier, serialisers) works from
 * this, so that it cannot forget a field.
 *
 * @param width the ints in one row
 * @param keyWidth the leading slots, which hold the kind and the immutable fields
 * @param limit the most rows that the table may hold
 */
public record Schema(String name, Form form, int width, int keyWidth, int limit, List<Kind> kinds) {
  /** How rows are organised. */
  public enum Form {
    /** Slot 0 of a row holds its kind. */
    NODES,
    /** All rows have one layout. */
    RECORD,
    /** A header row with a count in slot 0, then that many element rows. */
    LIST
  }

  /** What a field's slots hold. */
  public enum Type {
    INT,
    LONG,
    BOOL,
    STRING,
    POSITION,
    ENUM,
    FLAGS,
    ID,
    ID_LIST
  }

  /**
   * One layout of a row; for a list, of an element.
   *
   * @param children the immutable fields that hold ids
   */
  public record Kind(
      String name, boolean shared, Set<String> groups, List<Field> fields, Field[] children) {
    public Kind(String name, boolean shared, Set<String> groups, List<Field> fields) {
      this(name, shared, groups, fields, childrenAmong(fields));
    }

    private static Field[] childrenAmong(List<Field> fields) {
      List<Field> children = new ArrayList<>(fields);
      children.removeIf(field -> field.mutable() || !field.holdsIds());
      return children.toArray(new Field[0]);
    }

    // A loop, since a stream here takes a twentieth of a build that uses large modules.
    public Optional<Field> field(String fieldName) {
      for (Field field : fields) {
        if (field.name.equals(fieldName)) {
          return Optional.of(field);
        }
      }
      return Optional.empty();
    }

    boolean satisfies(String restriction) {
      return restriction.isEmpty() || name.equals(restriction) || groups.contains(restriction);
    }
  }

  /**
   * A field of a row.
   *
   * @param table for ids, the table that they index
   * @param restriction for ids, the group or kind that they must name; empty for any
   * @param constants for an enum or flags, its constants
   */
  public record Field(
      String name,
      Type type,
      int slot,
      boolean mutable,
      boolean optional,
      String table,
      String restriction,
      List<? extends Enum<?>> constants) {

    public static Field plain(String name, Type type, int slot, boolean mutable) {
      return new Field(name, type, slot, mutable, true, "", "", List.of());
    }

    public static Field named(
        String name, Type type, int slot, boolean mutable, Enum<?>[] constants) {
      return new Field(name, type, slot, mutable, true, "", "", List.of(constants));
    }

    public static Field ids(
        String name,
        Type type,
        int slot,
        boolean mutable,
        boolean optional,
        String table,
        String restriction) {
      return new Field(name, type, slot, mutable, optional, table, restriction, List.of());
    }

    public boolean holdsIds() {
      return type == Type.ID || type == Type.ID_LIST;
    }

    public boolean isWide() {
      return type == Type.LONG || type == Type.FLAGS;
    }
  }

  public Optional<Kind> kind(String kindName) {
    for (Kind kind : kinds) {
      if (kind.name.equals(kindName)) {
        return Optional.of(kind);
      }
    }
    return Optional.empty();
  }
}
