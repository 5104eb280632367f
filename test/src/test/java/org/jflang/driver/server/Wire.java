package org.jflang.driver.server;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jflang.driver.host.Request;

/** The server's reading of a request, for tests in other packages. */
public final class Wire {
  private Wire() {}

  public static byte[] encode(List<String> message) throws IOException {
    return Messages.encode(message);
  }

  public static Request readRequest(byte[] bytes) throws IOException {
    return new LauncherSession(
            new ByteArrayInputStream(bytes), OutputStream.nullOutputStream(), new Lanes(1))
        .readRequest();
  }
}
