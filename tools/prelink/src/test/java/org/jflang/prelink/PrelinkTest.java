package org.jflang.prelink;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PrelinkTest {
  private final Map<String, byte[]> entries = new LinkedHashMap<>();

  PrelinkTest() throws IOException {
    for (Class<?> member : Sample.class.getNestMembers()) {
      try (InputStream file = member.getResourceAsStream("/" + entryName(member.getName()))) {
        entries.put(entryName(member.getName()), file.readAllBytes());
      }
    }
  }

  private static String entryName(String className) {
    return className.replace('.', '/') + ".class";
  }

  @Test
  void rewrittenClassesBehaveAlike() throws ReflectiveOperationException {
    assertTrue(Prelink.link(entries));
    ClassLoader loader =
        new ClassLoader(null) {
          @Override
          protected Class<?> findClass(String name) {
            byte[] file = entries.get(entryName(name));
            return defineClass(name, file, 0, file.length);
          }
        };
    Object rewritten = loader.loadClass(Sample.class.getName()).getConstructor().newInstance();
    assertEquals(new Sample().get(), ((Supplier<?>) rewritten).get());
  }

  @Test
  void nothingIsLeftForASecondRun() {
    Prelink.link(entries);
    assertFalse(Prelink.link(entries));
  }
}
