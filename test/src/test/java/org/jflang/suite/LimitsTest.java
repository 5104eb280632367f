package org.jflang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class LimitsTest extends MockSuite {
  @Test
  void timeLimitEndsOrphansToo() throws IOException {
    add("a.f90", "compile (sleep 600 & echo $! > $STATE/pid); sleep 600");
    assertVerdicts("a.f90 compile: time limit exceeded\n", "--time-limit=2");
    assertFalse(isRunning("pid"));
  }

  @Test
  void passingTestLeavesNoProcessAndNoFile() throws IOException {
    add("a.f90", "run pwd > $STATE/folder; sleep 600 & echo $! > $STATE/pid");
    assertVerdicts("a.f90 ok\n");
    assertFalse(isRunning("pid"));
    assertFalse(Files.exists(Path.of(Files.readString(root.resolve("folder")).strip())));
  }

  @Test
  void memoryAndOutputAreLimited() throws IOException {
    add("floods.f90", "run head -c 70000000 /dev/zero; sleep 600");
    add("grows.f90", "run { head -c 100000000 /dev/zero; sleep 600; } | tail");
    assertVerdicts(
        "floods.f90 run: output limit exceeded\ngrows.f90 run: memory limit exceeded\n",
        "--memory-limit=50");
  }

  @Test
  void testsRunSideBySide() throws IOException {
    add("a.f90", "run touch $STATE/a; until [ -e $STATE/b ]; do sleep 0.1; done");
    add("b.f90", "run touch $STATE/b; until [ -e $STATE/a ]; do sleep 0.1; done");
    assertVerdicts("a.f90 ok\nb.f90 ok\n", "--jobs=2");
  }

  @Test
  void installedCommandResumesAfterASignal() throws IOException, InterruptedException {
    add("a.f90", "run echo ran >> $STATE/count");
    add("b.f90", "run [ -e $STATE/pid ] || { echo $$ > $STATE/pid; sleep 600; }");
    Path link = Files.createSymbolicLink(root.resolve("link"), OwnSuite.BIN.resolve("flang-test"));
    List<String> command = new ArrayList<>(List.of(link.toString()));
    command.addAll(arguments("--jobs=1"));
    Process process =
        new ProcessBuilder(command).redirectError(root.resolve("err").toFile()).start();
    Path journal = root.resolve("out/journal.jsonl");
    while (root.resolve("pid").toFile().length() == 0 || Files.readAllLines(journal).size() < 2) {
      assertTrue(process.isAlive(), Files.readString(root.resolve("err")));
      Thread.sleep(50);
    }
    process.destroy();
    process.waitFor();
    Files.delete(link);
    assertFalse(isRunning("pid"));
    assertHolds(Files.readString(root.resolve("err")), "--resume");

    assertHolds(run("--resume", "--run-with=env").err(), "other settings");
    Files.writeString(journal, Files.readString(journal) + "{\"name\":\"b.f");
    assertVerdicts("a.f90 ok\nb.f90 ok\n", "--resume");
    assertEquals("ran\n", Files.readString(root.resolve("count")));
    assertVerdicts("a.f90 ok\nb.f90 ok\n", "--resume");
    assertEquals("ran\nran\n", Files.readString(root.resolve("count")));
  }

  /** A zombie that nobody has collected has no program any more. */
  private boolean isRunning(String pidFile) throws IOException {
    long pid = Long.parseLong(Files.readString(root.resolve(pidFile)).strip());
    return ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent();
  }
}
