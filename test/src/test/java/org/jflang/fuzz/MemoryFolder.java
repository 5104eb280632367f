package org.jflang.fuzz;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jflang.shared.text.ByteStrings;

/** Files in memory, so that no name in an input leads to a real one. */
final class MemoryFolder {
  private final FileSystem files;

  /** An archive keeps new entries in memory until it is closed, and this one never is. */
  MemoryFolder() throws IOException {
    Path folder = Files.createTempDirectory("jflang-fuzz");
    Path archive = folder.resolve("empty.zip");
    files = FileSystems.newFileSystem(archive, Map.of("create", true, "noCompression", true));
    Files.delete(archive);
    Files.delete(folder);
  }

  Path path(String name) {
    return files.getPath("/", name);
  }

  void write(String name, String content) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.write(path(name), ByteStrings.bytes(content));
  }

  /** The compiler resolves every path against its working directory; this one leads them here. */
  Path asWorkingDirectory() {
    return (Path)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Path.class},
            (self, method, arguments) ->
                method.getName().equals("resolve")
                    ? path(arguments[0].toString())
                    : method.invoke(path(""), arguments));
  }
}
