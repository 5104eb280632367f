package org.jflang.astgen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecErrorTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          tabel T "t"                               | 2:1: error: unknown declaration 'tabel'
          node N "n"                                | 2:1: error: a node must follow 'table' or 'extend'
          record R "r" { a: int, a: long }          | 2:24: error: field 'a' is declared twice
          record R "r" { a: Missing }               | 2:19: error: unknown type 'Missing'
          table T "t" node N : lost "n"             | 2:22: error: unknown group 'lost'
          enum E "e" { A } enum E "e" { B }         | 2:23: error: 'E' is declared twice
          enum E "e" { A = 99999999999 }            | 2:18: error: this number does not fit in 32 bits
          record R "r" { a int }                    | 2:18: error: expected ':', not 'int'
          enum colour "e" { A }                     | 2:6: error: this names a class, so it starts with a capital
          enum E "e" { A.B }                        | 2:14: error: a name starts with a letter and has no dot
          record R "r" { long: int }                | 2:16: error: 'long' is a keyword of Java
          enum E "e" (p: E) { A }                   | 2:21: error: this needs one value for each property
          enum E "e" (p: F) { (X) A }               | 2:16: error: unknown enum 'F'
          enum E "e" (p: E) { (X) A }               | 2:22: error: E has no 'X'
          enum E "e" (p: bool) { (X) A }            | 2:25: error: a bool is true or false
          enum E "e" (p: string) { (X) A }          | 2:27: error: expected a string, not 'X'
          list L "l" { }                            | 2:6: error: a list needs a field
          record R of Lost "r" { mutable a: int }   | 2:13: error: unknown table 'Lost'
          record R of R "r" { a: int }              | 2:8: error: a side table is not shared, and all its fields are mutable
          entry run "r" (count: i33)                | 2:23: error: unknown C type 'i33'
          """)
  void faultHasItsPosition(String declaration, String expected) throws IOException {
    Path specs = Files.createDirectory(folder.resolve("specs"));
    Files.writeString(specs.resolve("bad.spec"), "package org.jflang.shared.toy\n" + declaration);
    SpecException fault =
        assertThrows(
            SpecException.class,
            () -> AstGen.generate(specs, folder.resolve("code"), folder.resolve("pages")));
    assertEquals("bad.spec:" + expected, fault.getMessage());
  }
}
