package org.jflang.suite;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FortranTest {
  @TestFactory
  Stream<DynamicTest> everyFortranTestPasses() throws IOException {
    return OwnSuite.run("fortran", "--flags=-O0", "--flags=-O2");
  }
}
