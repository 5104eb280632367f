package org.jflang.suite.convention;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The commands that build and run a test. Each is a program, by its absolute path, and arguments.
 *
 * @param emulator what runs the programs of another processor; may be empty
 * @param runWith what to put before a test program, such as valgrind; may be empty
 * @param flags one row of the flag matrix
 * @param tolerance for reference outputs; without one they must match exactly
 * @param refreshesDumps whether golden dumps are written, and not compared
 */
public record Toolchain(
    List<String> fortran,
    List<String> c,
    List<String> emulator,
    List<String> runWith,
    List<String> flags,
    Overrides overrides,
    Optional<Tolerance> tolerance,
    boolean refreshesDumps) {

  /** The same compiler under another of its names. */
  Toolchain withDriver(String name) {
    List<String> renamed = new ArrayList<>(fortran);
    renamed.set(0, Path.of(fortran.get(0)).resolveSibling(name).toString());
    return new Toolchain(
        renamed, c, emulator, runWith, flags, overrides, tolerance, refreshesDumps);
  }

  /** The words before a test program. */
  public List<String> starter() {
    return Stream.concat(emulator.stream(), runWith.stream()).toList();
  }

  Toolchain withoutRunWith() {
    return new Toolchain(
        fortran, c, emulator, List.of(), flags, overrides, tolerance, refreshesDumps);
  }

  public Toolchain withFlags(List<String> otherFlags, Overrides otherOverrides) {
    return new Toolchain(
        fortran, c, emulator, runWith, otherFlags, otherOverrides, tolerance, refreshesDumps);
  }
}
