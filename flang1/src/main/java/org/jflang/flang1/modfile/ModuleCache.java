package org.jflang.flang1.modfile;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Module files that compilations have checked, split and in part parsed. Each file is still read
 * every time, and is found here by its whole content, so a changed one is never served stale.
 */
public final class ModuleCache {
  static final int MOST_FILES = 2048;
  private static final long MOST_BYTES = 8 << 20;

  /** This much of a file takes in its stated hash, and is quicker to look up than the whole. */
  private static final int KEY_LENGTH = 64;

  private record Entry(String content, ModuleText text) {}

  /** The least recently used comes first. */
  private final Map<String, Entry> entries = new LinkedHashMap<>(MOST_FILES, 1, true);

  private long heldBytes;

  /** The text of a file with this content. Other threads may be reading it too. */
  ModuleText text(String content, Supplier<ModuleText> parser) {
    String key = content.substring(0, Math.min(content.length(), KEY_LENGTH));
    Entry entry = find(key);
    if (entry == null || !entry.content().equals(content)) {
      entry = new Entry(content, parser.get());
      keep(key, entry);
    }
    return entry.text();
  }

  private synchronized Entry find(String key) {
    return entries.get(key);
  }

  private synchronized void keep(String key, Entry entry) {
    Entry replaced = entries.put(key, entry);
    heldBytes += entry.content().length() - (replaced == null ? 0 : replaced.content().length());
    Iterator<Entry> oldest = entries.values().iterator();
    while (entries.size() > MOST_FILES || heldBytes > MOST_BYTES) {
      heldBytes -= oldest.next().content().length();
      oldest.remove();
    }
  }
}
