package org.jflang.astgen;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Locale;
import java.util.Set;
import org.jflang.astgen.Spec.Enumeration;
import org.jflang.astgen.Spec.Field;
import org.jflang.astgen.Spec.Table;

/**
 * A table's field with its type resolved and its slot chosen.
 *
 * @param target for ids, their table; for an enum or flags, its Java name
 */
record Column(Field field, Storage storage, String target, String restriction, int slot) {
  /** Named as in the arena's {@code Schema.Type}. */
  enum Storage {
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

  private static final Set<String> PLAIN = Set.of("int", "long", "bool", "string", "position");

  static Column resolve(Spec spec, Table owner, Field field) {
    SpecToken name = field.type().name();
    if (name.text().equals(RuntimeWriter.ENTRIES.simpleName())) {
      return new Column(field, Storage.ENUM, RuntimeWriter.ENTRIES.canonicalName(), "", 0);
    }
    Enumeration named = spec.enums.get(name.text());
    if (named == null && !PLAIN.contains(name.text())) {
      return resolveIds(spec, owner, field);
    }
    if (field.type().list()) {
      throw new SpecException(
          name, "a list field holds ids, and '" + name.text() + "' is not a table");
    }
    if (named == null) {
      return new Column(field, Storage.valueOf(name.text().toUpperCase(Locale.ROOT)), "", "", 0);
    }
    Storage storage = named.flags() ? Storage.FLAGS : Storage.ENUM;
    return new Column(field, storage, named.pkg() + "." + name.text(), "", 0);
  }

  private static Column resolveIds(Spec spec, Table owner, Field field) {
    SpecToken name = field.type().name();
    String[] parts = name.text().split("\\.", 2);
    Table table = spec.tables.getOrDefault(parts[0], owner);
    String restriction =
        spec.tables.containsKey(parts[0]) ? (parts.length > 1 ? parts[1] : "") : name.text();
    if (!restriction.isEmpty()
        && spec.groupsOf(table).stream().noneMatch(group -> group.name().text().equals(restriction))
        && spec.nodesOf(table).stream().noneMatch(node -> node.name().text().equals(restriction))) {
      throw new SpecException(name, "unknown type '" + name.text() + "'");
    }
    Storage storage = field.type().list() ? Storage.ID_LIST : Storage.ID;
    return new Column(field, storage, table.name().text(), restriction, 0);
  }

  Column at(int newSlot) {
    return new Column(field, storage, target, restriction, newSlot);
  }

  String name() {
    return field.name().text();
  }

  boolean mutable() {
    return field.mutable() || storage == Storage.FLAGS;
  }

  int width() {
    return storage == Storage.LONG || storage == Storage.FLAGS ? 2 : 1;
  }

  ClassName enumClass() {
    return ClassName.bestGuess(target);
  }

  /** The table class's copy of {@code values()}, which would otherwise allocate on each call. */
  String constantsField() {
    return SpecNames.upper(enumClass().simpleName()) + "_VALUES";
  }

  TypeName javaType() {
    return switch (storage) {
      case INT -> TypeName.INT;
      case LONG, FLAGS -> TypeName.LONG;
      case BOOL -> TypeName.BOOLEAN;
      case STRING -> ClassName.get(String.class);
      case POSITION -> SpecNames.qualified(SpecNames.POSITION);
      case ENUM -> enumClass();
      case ID -> SpecNames.id(target);
      case ID_LIST -> ArrayTypeName.of(SpecNames.id(target));
    };
  }

  CodeBlock load(String row) {
    return switch (storage) {
      case INT, POSITION, ID -> CodeBlock.of("slot($L, $L)", row, slot);
      case LONG, FLAGS -> CodeBlock.of("longAt($L, $L)", row, slot);
      case BOOL -> CodeBlock.of("slot($L, $L) != 0", row, slot);
      case STRING -> CodeBlock.of("stringAt($L, $L)", row, slot);
      case ENUM -> CodeBlock.of("$L[slot($L, $L)]", constantsField(), row, slot);
      case ID_LIST -> CodeBlock.of("listAt($L, $L)", row, slot);
    };
  }

  CodeBlock store(String row, String value) {
    String call =
        switch (storage) {
          case INT, POSITION, ID -> "setSlot($L, $L, $L)";
          case LONG, FLAGS -> "setLong($L, $L, $L)";
          case BOOL -> "setSlot($L, $L, $L ? 1 : 0)";
          case STRING -> "setString($L, $L, $L)";
          case ENUM -> "setSlot($L, $L, $L.ordinal())";
          case ID_LIST -> "setList($L, $L, $L)";
        };
    return CodeBlock.of(call, row, slot, value);
  }
}
