package org.jflang.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The installation is whole when the tests start. tools/check repeats this in a second build. */
class InstallationTest {
  private static final Path DIST = ShellCase.ROOT.resolve("target/dist");

  @Test
  void archiveOfClassesFitsTheJars() throws Exception {
    assertTrue(Files.exists(DIST.resolve("lib/jflang/classes.jsa")));
    ProcessBuilder command = new ProcessBuilder(DIST.resolve("bin/flang").toString(), "--version");
    command.environment().put("FLANG_SERVER", "0");
    // Java then refuses to start unless it can use the archive.
    command.environment().put("FLANG_JAVA_OPTIONS", "-Xshare:on");
    Process flang = command.redirectErrorStream(true).start();
    String output = new String(flang.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, flang.waitFor(), output);
  }
}
