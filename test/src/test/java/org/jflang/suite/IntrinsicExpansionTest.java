package org.jflang.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicExpander;
import org.jflang.suite.convention.FileTest;
import org.jflang.suite.convention.TestCase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Finds an intrinsic that nobody expands. Each must stand, with no constant value, in a Fortran
 * test that compiles; and a family that has no code for a reference refuses it.
 */
class IntrinsicExpansionTest {
  private static final Pattern UNFOLDED =
      Pattern.compile(" INTRINSIC (?!.* alias=).*?\\bid=(\\w+)");
  private static final List<String> FOLDERS =
      List.of(
          "intrinsics",
          "arrays",
          "coarrays",
          "expressions",
          "ieee",
          "interop",
          "legacy",
          "modern",
          "types");

  @TempDir Path scratch;

  @Test
  void everyIntrinsicIsExpandedByTheFamilyThatItNames() throws IOException, InterruptedException {
    Set<Intrinsic> missing = EnumSet.allOf(Intrinsic.class);
    missing.removeIf(id -> id.expander() == IntrinsicExpander.NONE);
    for (String folder : FOLDERS) {
      for (TestCase test : FileTest.discover(OwnSuite.ROOT.resolve("test/fortran/" + folder))) {
        for (Matcher node = UNFOLDED.matcher(nodesIfCompiled((FileTest) test)); node.find(); ) {
          missing.remove(Intrinsic.valueOf(node.group(1)));
        }
      }
    }
    assertEquals(Set.of(), missing, "no test that compiles needs the code of these");
  }

  private String nodesIfCompiled(FileTest test) throws IOException, InterruptedException {
    String driver = test.headerWords("driver").stream().findFirst().orElse("jflang");
    List<String> command = new ArrayList<>(List.of(OwnSuite.BIN.resolve(driver).toString()));
    command.addAll(test.headerWords("flags"));
    command.addAll(List.of("-emit-flang-llvm", "-fdump=ast", test.source().toString()));
    test.headerWords("sources").stream()
        .filter(name -> !name.endsWith(".c"))
        .forEach(name -> command.add(test.source().resolveSibling(name).toString()));
    Process process =
        new ProcessBuilder(command).directory(scratch.toFile()).redirectErrorStream(true).start();
    String dump = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
    return process.waitFor() == 0 ? dump : "";
  }
}
