package org.jflang.flang1.intrinsics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.tables.Intrinsic;
import org.junit.jupiter.api.Test;

final class IntrinsicTableTest {
  private static final Path CASES = Path.of(System.getProperty("jflang.root"), "test/fortran");

  /** The procedures of intrinsic modules are tested with their modules. */
  @Test
  void everyNameIsReferencedByAFortranTest() throws IOException {
    Set<String> missing = new TreeSet<>(IntrinsicTable.names());
    missing.removeIf(name -> IntrinsicTable.rows(name).get(0).has(IntrinsicRow.Trait.IN_MODULE));
    Pattern reference = Pattern.compile("(\\w+)\\(");
    try (Stream<Path> intrinsics = Files.walk(CASES.resolve("intrinsics"));
        Stream<Path> coarrays = Files.walk(CASES.resolve("coarrays"))) {
      for (Path file : Stream.concat(intrinsics, coarrays).filter(Files::isRegularFile).toList()) {
        reference
            .matcher(Files.readString(file))
            .results()
            .forEach(found -> missing.remove(found.group(1)));
      }
    }
    assertEquals(Set.of(), missing);
  }

  @Test
  void everyIdHasARow() {
    Set<Intrinsic> missing = EnumSet.allOf(Intrinsic.class);
    // Several rows make these two by their rules.
    missing.removeAll(Set.of(Intrinsic.IEEE_RINT, Intrinsic.IEEE_OPERATION));
    // These have no name.
    missing.removeAll(
        Set.of(Intrinsic.ENUM_VALUE, Intrinsic.LENGTH_PARAMETER, Intrinsic.VECTOR_ELEMENT));
    IntrinsicTable.names()
        .forEach(name -> IntrinsicTable.rows(name).forEach(row -> missing.remove(row.id())));
    assertEquals(Set.of(), missing);
  }

  @Test
  void noRowHasTwoDummiesOfOneName() {
    for (String name : IntrinsicTable.names()) {
      for (IntrinsicRow row : IntrinsicTable.rows(name)) {
        Set<String> keywords =
            row.dummies().stream().map(DummyArgument::name).collect(Collectors.toSet());
        assertEquals(row.dummies().size(), keywords.size(), name);
      }
    }
  }
}
