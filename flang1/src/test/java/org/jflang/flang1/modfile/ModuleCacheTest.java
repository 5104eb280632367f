package org.jflang.flang1.modfile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ModuleCacheTest {
  private final ModuleCache cache = new ModuleCache();

  private static String file(String name, String row) {
    return new ModuleText(name, "target", List.of(), List.of(), Map.of(), List.of(row)).format();
  }

  private ModuleText read(String content) {
    return cache.text(content, () -> ModuleText.parse(content));
  }

  @Test
  void onlyTheSameContentIsServed() {
    ModuleText first = read(file("m", "old row"));
    assertEquals(List.of("new row"), read(file("m", "new row")).rows());
    assertSame(first, read(file("m", "old row")));
  }

  @Test
  void damageBehindAKnownHashIsFound() {
    String content = file("m", "a row");
    read(content);
    assertThrows(IllegalArgumentException.class, () -> read(content.replace("a row", "a cow")));
  }

  @Test
  void filesThatAreNotUsedMakeRoom() {
    ModuleText idle = read(file("idle", "a row"));
    ModuleText busy = read(file("busy", "a row"));
    for (int i = 0; i < ModuleCache.MOST_FILES; i++) {
      read(file("m" + i, "a row"));
      assertSame(busy, read(file("busy", "a row")));
    }
    assertNotSame(idle, read(file("idle", "a row")));
  }

  @Test
  void hugeFileIsNotKept() {
    String content = file("m", "row " + "x".repeat(17 << 20));
    assertNotSame(read(content), read(content));
  }
}
