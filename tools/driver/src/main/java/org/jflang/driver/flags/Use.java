package org.jflang.driver.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jflang.driver.host.CommandError;

/**
 * One occurrence of a flag, with ways to read its value.
 *
 * @param name the spelling that matched, without the value
 * @param words the one or two words as they were written
 */
record Use(String name, String value, List<String> words) {

  /** The same flag with a part of its value. */
  Use with(String part) {
    return new Use(name, part, words);
  }

  List<String> items() {
    return List.of(value.split(",", -1));
  }

  /** The items, each of which must be one of the choices. */
  List<String> itemsOf(List<String> choices) {
    items().forEach(item -> with(item).oneOf(choices.toArray(String[]::new)));
    return items();
  }

  int number(int least, int most) {
    return (int) longNumber(least, most);
  }

  long longNumber(long least, long most) {
    String expected = "a number from " + least + " to " + most;
    try {
      long number = Long.parseLong(value);
      if (number < least || number > most) {
        throw invalid(expected);
      }
      return number;
    } catch (NumberFormatException e) {
      throw invalid(expected);
    }
  }

  /** The value, which must be one of the choices. */
  String oneOf(String... choices) {
    if (!List.of(choices).contains(value)) {
      throw invalid("one of " + String.join(", ", choices));
    }
    return value;
  }

  /** The constant that the value names by its {@link #spelling}. */
  <E extends Enum<E>> E constant(Class<E> type) {
    List<String> spellings = Stream.of(type.getEnumConstants()).map(Use::spelling).toList();
    return type.getEnumConstants()[spellings.indexOf(oneOf(spellings.toArray(String[]::new)))];
  }

  <E extends Enum<E>> List<E> constants(Class<E> type) {
    List<E> constants = new ArrayList<>();
    items().forEach(item -> constants.add(with(item).constant(type)));
    return constants;
  }

  /** {@code BIG_ENDIAN} is spelt {@code big-endian}. */
  static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  String written() {
    return String.join(" ", words);
  }

  CommandError invalid(String expected) {
    return new CommandError(
        "invalid value '" + value + "' in '" + written() + "'; expected " + expected);
  }

  CommandError unsupported(String reason) {
    return new CommandError("'" + written() + "' is not supported: " + reason);
  }
}
