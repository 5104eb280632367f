package org.jflang.shared.arena;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jflang.shared.arena.Schema.Field;

/** Any field of any table as a list of words, for dumps and serialisers. */
public final class FieldValues {
  private FieldValues() {}

  /** Whether the field holds what a new row starts with. An enum always shows its name. */
  public static boolean isDefault(Arena table, int row, Field field) {
    if (field.type() == Schema.Type.ENUM) {
      return false;
    }
    return field.isWide()
        ? table.longAt(row, field.slot()) == 0
        : table.slot(row, field.slot()) == 0;
  }

  /** One word for a plain value, or one for each flag that is set or each id of a list. */
  public static List<String> get(Arena table, int row, Field field, IntFunction<String> idWord) {
    int slot = field.slot();
    return switch (field.type()) {
      case INT, POSITION -> List.of(Integer.toString(table.slot(row, slot)));
      case LONG -> List.of(Long.toString(table.longAt(row, slot)));
      case BOOL -> List.of(Boolean.toString(table.slot(row, slot) != 0));
      case STRING -> List.of(table.stringAt(row, slot));
      case ENUM -> List.of(field.constants().get(table.slot(row, slot)).name());
      case FLAGS -> flagNames(table.longAt(row, slot), field);
      case ID, ID_LIST -> Arrays.stream(table.idsOf(row, field)).mapToObj(idWord).toList();
    };
  }

  /** The inverse of {@link #get} for a field that holds no string or id. */
  static long number(Field field, String[] words) {
    return switch (field.type()) {
      case INT, POSITION -> Integer.parseInt(words[0]);
      case LONG -> Long.parseLong(words[0]);
      case BOOL -> words[0].equals("true") ? 1 : 0;
      case ENUM -> ordinal(words[0], field);
      case FLAGS -> flagBits(words, field);
      case STRING, ID, ID_LIST -> throw new AssertionError(field.name() + " is not a number");
    };
  }

  private static long flagBits(String[] words, Field field) {
    long bits = 0;
    for (String word : words) {
      bits |= 1L << ordinal(word, field);
    }
    return bits;
  }

  private static List<String> flagNames(long bits, Field field) {
    List<String> names = new ArrayList<>();
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      names.add(field.constants().get(Long.numberOfTrailingZeros(rest)).name());
    }
    return names;
  }

  private static int ordinal(String word, Field field) {
    for (Enum<?> constant : field.constants()) {
      if (constant.name().equals(word)) {
        return constant.ordinal();
      }
    }
    throw new IllegalArgumentException("field " + field.name() + " has no value " + word);
  }
}
