package org.jflang.suite;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ValgrindTest {
  /** No test expects the status 97. Without inlining data and a gdb server, it starts sooner. */
  private static final String VALGRIND =
      "valgrind --quiet --error-exitcode=97 --leak-check=full --show-leak-kinds=definite"
          + " --errors-for-leak-kinds=definite --read-inline-info=no --vgdb=no";

  /** At -O0, since the optimiser removes allocations that the compiler forgot to free. */
  @TestFactory
  Stream<DynamicTest> runTestsHaveNoMemoryErrorAndNoLeak() throws IOException {
    return OwnSuite.run("valgrind", "--flags=-O0", "--exclude=(^|/)bad_", "--run-with=" + VALGRIND);
  }

  /** These optimisations change who frees what, and need no optimiser to do so. */
  @TestFactory
  Stream<DynamicTest> nothingLeaksWhenCopiesAreElided() throws IOException {
    return OwnSuite.run(
        "valgrind-elided",
        "--flags=-O0 -fenable=append-in-place,move-elision,inline-objects,trim-elision",
        "--filter=^(objects|types)/",
        "--exclude=(^|/)bad_",
        "--run-with=" + VALGRIND);
  }
}
