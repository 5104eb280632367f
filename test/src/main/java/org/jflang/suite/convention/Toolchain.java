package org.jflang.suite.convention;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The commands that build and run a test. Each is a program, by its absolute path, and arguments.
 *
 * @param runWith what to put before a test program, such as valgrind or an emulator; may be empty
 * @param flags one row of the flag matrix
 */
public record Toolchain(
    List<String> fortran, List<String> c, List<String> runWith, List<String> flags) {

  /** The same compiler under another of its names. */
  Toolchain withDriver(String name) {
    List<String> renamed = new ArrayList<>(fortran);
    renamed.set(0, Path.of(fortran.get(0)).resolveSibling(name).toString());
    return new Toolchain(renamed, c, runWith, flags);
  }

  Toolchain withoutRunWith() {
    return new Toolchain(fortran, c, List.of(), flags);
  }

  public Toolchain withFlags(List<String> otherFlags) {
    return new Toolchain(fortran, c, runWith, otherFlags);
  }
}
