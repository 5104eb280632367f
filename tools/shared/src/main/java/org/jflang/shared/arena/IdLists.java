package org.jflang.shared.arena;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2IntOpenCustomHashMap;

/** The list-valued fields of one table: each a count followed by its ids. The empty list is 0. */
final class IdLists {
  private final IntArrayList words = IntArrayList.of(0);
  private final Object2IntOpenCustomHashMap<int[]> interned =
      new Object2IntOpenCustomHashMap<>(IntArrays.HASH_STRATEGY);

  int add(int[] ids) {
    if (ids.length == 0) {
      return 0;
    }
    int list = words.size();
    words.add(ids.length);
    words.addElements(list + 1, ids);
    return list;
  }

  /** Equal lists get equal numbers, which lets hash-consing compare rows slot by slot. */
  int intern(int[] ids) {
    int list = interned.getInt(ids);
    if (list == 0) {
      list = add(ids);
      interned.put(ids.clone(), list);
    }
    return list;
  }

  int count(int list) {
    return words.getInt(list);
  }

  int at(int list, int index) {
    assert index >= 0 && index < count(list) : "element " + index + " of " + count(list);
    return words.getInt(list + 1 + index);
  }

  int[] toArray(int list) {
    int[] ids = new int[count(list)];
    words.getElements(list + 1, ids, 0, ids.length);
    return ids;
  }
}
