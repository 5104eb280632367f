package org.jflang.shared.arena;

/**
 * A set of runs within a table's words, compared by content. Every node that is built passes
 * through it, so it keeps the hashes, and looks at a run's words only when its hash matches.
 */
final class SharedRows {
  private static final int FIRST_CAPACITY = 16;
  private static final int GOLDEN_RATIO = 0x9e3779b9;

  /** A run's hash above its start. A start is never 0, so that marks a free place. */
  private long[] places = new long[FIRST_CAPACITY];

  private int count;

  /**
   * The start of an equal run; this one's own, if it is the first. No run may begin a longer one.
   */
  int intern(int[] words, int start, int length) {
    int hash = 0;
    for (int at = start; at < start + length; at++) {
      hash = (Integer.rotateLeft(hash, 5) + words[at]) * GOLDEN_RATIO;
    }
    int place = home(hash);
    for (; places[place] != 0; place = next(place)) {
      int earlier = (int) places[place];
      if (hashIn(places[place]) == hash && isSame(words, earlier, start, length)) {
        return earlier;
      }
    }
    places[place] = (long) hash << Integer.SIZE | start;
    if (++count > places.length / 2) {
      grow();
    }
    return start;
  }

  private static boolean isSame(int[] words, int one, int other, int length) {
    for (int i = 0; i < length; i++) {
      if (words[one + i] != words[other + i]) {
        return false;
      }
    }
    return true;
  }

  private void grow() {
    long[] old = places;
    places = new long[2 * old.length];
    for (long entry : old) {
      if (entry != 0) {
        int place = home(hashIn(entry));
        while (places[place] != 0) {
          place = next(place);
        }
        places[place] = entry;
      }
    }
  }

  private static int hashIn(long entry) {
    return (int) (entry >> Integer.SIZE);
  }

  private int home(int hash) {
    return (hash ^ (hash >>> 16)) & (places.length - 1);
  }

  private int next(int place) {
    return (place + 1) & (places.length - 1);
  }
}
