package org.jflang.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jflang.driver.flags.FlagDocuments;
import org.jflang.driver.flags.FlagTable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the scripts of test/driver, which use the installed commands as a user does. */
class CommandsTest {
  @TempDir static Path scratch;

  @TestFactory
  Stream<DynamicTest> scripts() throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    List<DynamicTest> tests = new ArrayList<>();
    for (ShellCase call : ShellCase.discover()) {
      Future<String> fault = pool.submit(() -> call.run(scratch));
      tests.add(DynamicTest.dynamicTest(call.name(), () -> assertEquals("", fault.get())));
    }
    pool.shutdown();
    return tests.stream();
  }

  @Test
  void everyFlagHasACase() throws IOException {
    List<String> synopses = new FlagDocuments(new FlagTable()).synopses();
    Set<String> untested = new TreeSet<>(synopses);
    for (ShellCase call : ShellCase.discover()) {
      if (!call.flags().isEmpty()) {
        String word = call.flags().get(0);
        untested.remove(spellingOf(word, synopses));
        untested.remove(word.replaceFirst("^-[HM][xy],", "-Hx,"));
      }
    }
    assertEquals(Set.of(), untested);
  }

  /** The word itself, with a value in the next word, or else the longest name with a joined one. */
  private static String spellingOf(String word, List<String> synopses) {
    return synopses.stream()
        .filter(s -> (s.equals(word) && !s.startsWith("-Hx,")) || s.startsWith(word + " <"))
        .findFirst()
        .or(
            () ->
                synopses.stream()
                    .filter(s -> s.contains("<") && word.startsWith(s.substring(0, s.indexOf('<'))))
                    .max(Comparator.comparingInt(s -> s.indexOf('<'))))
        .orElse("");
  }
}
