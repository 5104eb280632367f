package org.jflang.driver.server;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import org.jflang.driver.Driver;
import org.jflang.driver.host.Limits;

/** The JVM that the launcher starts, with a socket as standard input; see its {@code service.h}. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length == 3 && args[0].equals("--listen")) {
      new CompileServer(Path.of(args[1]), Duration.ofSeconds(Long.parseLong(args[2])))
          .run((ServerSocketChannel) System.inheritedChannel());
    } else {
      Lanes lanes = new Lanes(Limits.THREADS);
      new LauncherSession(
              new FileInputStream(FileDescriptor.in),
              new FileOutputStream(FileDescriptor.in),
              lanes)
          .serve(new Driver(), lanes.take().compiler());
    }
  }
}
