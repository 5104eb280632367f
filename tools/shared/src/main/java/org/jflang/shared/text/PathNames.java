package org.jflang.shared.text;

import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;

/**
 * Paths from and to byte strings. Java decodes a path as UTF-8, which loses a name in another
 * encoding; only its URI keeps every byte.
 */
public final class PathNames {
  private static final char UNDECODED = '\uFFFD';
  private static final Path ROOT = Path.of("/");

  private PathNames() {}

  public static Path toPath(String name) {
    String decoded = ByteStrings.toUnicode(name);
    if (decoded.indexOf(UNDECODED) < 0 || name.indexOf('\0') >= 0) {
      return Path.of(decoded);
    }
    HexFormat escapes = HexFormat.of().withPrefix("%");
    Path path = Path.of(name.startsWith("/") ? "/" : "");
    for (String part : name.split("/", -1)) {
      if (!part.isEmpty()) {
        URI uri = URI.create("file:///" + escapes.formatHex(ByteStrings.bytes(part)));
        path = path.resolve(Path.of(uri).getFileName());
      }
    }
    return path;
  }

  public static String of(Path path) {
    String decoded = path.toString();
    if (decoded.indexOf(UNDECODED) < 0) {
      return ByteStrings.fromUnicode(decoded);
    }
    String escaped = ROOT.resolve(path).toUri().getRawPath().replaceFirst("/$", "");
    String name = URLDecoder.decode(escaped.replace("+", "%2B"), StandardCharsets.ISO_8859_1);
    return path.isAbsolute() ? name : name.substring(1);
  }
}
