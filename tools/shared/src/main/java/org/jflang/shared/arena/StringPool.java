package org.jflang.shared.arena;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** Numbers strings, so that rows can hold them. The empty string is 0. */
final class StringPool {
  private final List<String> strings = new ArrayList<>(List.of(""));
  private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>(256);

  int intern(String text) {
    if (text.isEmpty()) {
      return 0;
    }
    int number = numbers.getInt(text);
    if (number == 0) {
      number = strings.size();
      strings.add(text);
      numbers.put(text, number);
    }
    return number;
  }

  String get(int number) {
    return strings.get(number);
  }
}
