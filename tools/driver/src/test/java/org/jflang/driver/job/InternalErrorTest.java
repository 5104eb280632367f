package org.jflang.driver.job;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import org.jflang.driver.flags.Language;
import org.jflang.driver.flags.Settings;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.shared.options.Personality;
import org.junit.jupiter.api.Test;

/** No source is known to crash the compiler, so the work itself throws here. */
class InternalErrorTest {
  private final StringBuilder printed = new StringBuilder();

  @Test
  void namesTheStatementAndShowsNoStack() {
    assertFalse(crash(Map.of()));
    List<String> lines = printed.toString().lines().toList();
    assertTrue(
        lines.get(0).matches("p.f90:[12]:1: error: internal error: AssertionError in .*: broken"),
        lines.get(0));
    assertEquals("^", lines.get(2));
    assertFalse(printed.toString().contains(" at org.jflang"));
  }

  @Test
  void showsTheStackOnRequest() {
    crash(Map.of("FLANG_TRACE", "1"));
    assertTrue(printed.toString().contains(" at org.jflang.driver.job.FortranFile.process"));
  }

  private boolean crash(Map<String, String> environment) {
    Request request =
        new Request(
            Path.of("/bin/jflang"),
            "jflang",
            List.of(),
            Path.of("/"),
            environment,
            LocalDateTime.MIN);
    Settings settings = new Settings(Personality.STANDARD, request);
    return new FortranFile("p.f90", settings.options(Language.FREE), settings, request, host())
        .process(
            flang1 -> {
              flang1.check();
              throw new AssertionError("broken");
            });
  }

  private Host host() {
    return (Host)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Host.class},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "read" -> "i = 1\nend\n";
                  case "printError" -> printed.append(arguments[0]);
                  default -> throw new UnsupportedOperationException(method.getName());
                });
  }
}
