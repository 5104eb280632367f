package org.jflang.suite.exec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A command and every process that it started. They are found by their Unix session and not by
 * their parents, which covers orphans and spares a compile server that has detached itself.
 */
record ProcessSession(long leader) {
  private static final int STATE_FIELD = 0;
  private static final int SESSION_FIELD = 3;
  private static final String RESIDENT_LABEL = "VmRSS:";

  long residentMegabytes() {
    return members().map(ProcessSession::residentKilobytes).sum() / 1024;
  }

  void kill() {
    // A member may fork between the listing and the signal, hence the repetition.
    boolean signalled;
    do {
      signalled = false;
      for (long member : members().toArray()) {
        signalled |= ProcessHandle.of(member).map(ProcessHandle::destroyForcibly).orElse(false);
      }
    } while (signalled);
  }

  private LongStream members() {
    return Stream.of(new File("/proc").list())
        .filter(name -> Character.isDigit(name.charAt(0)))
        .mapToLong(Long::parseLong)
        .filter(this::isLiveMember);
  }

  private boolean isLiveMember(long process) {
    String stat = read(process, "stat");
    // The fields follow the program's name, which is in parentheses and may hold anything.
    String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 5);
    return fields.length > SESSION_FIELD
        && !fields[STATE_FIELD].equals("Z")
        && Long.parseLong(fields[SESSION_FIELD]) == leader;
  }

  private static long residentKilobytes(long process) {
    return read(process, "status")
        .lines()
        .filter(line -> line.startsWith(RESIDENT_LABEL))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }

  /** A file of the process in /proc, or nothing once the process has gone. */
  private static String read(long process, String name) {
    try {
      return Files.readString(Path.of("/proc", Long.toString(process), name), ISO_8859_1);
    } catch (IOException gone) {
      return "";
    }
  }
}
