package org.jflang.suite;

import java.io.IOException;
import java.util.stream.Stream;
import org.jflang.suite.exec.Command;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FortranTest {
  @TestFactory
  Stream<DynamicTest> everyFortranTestPasses() throws IOException {
    return OwnSuite.run(
        "fortran",
        "--flags=-O0 -g",
        "--flags=-O2",
        "--run-with=" + Command.quote(OwnSuite.ROOT.resolve("test/verify-dwarf").toString()));
  }
}
