package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DefinitionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''                 | k = n - 1; USE                                | true
      ''                 | m = n; k = m - 1; USE                         | true
      ''                 | k = n - 1; n = 0; USE                         | false
      ''                 | k = n - 1; k = k*k; USE                       | false
      ''                 | k = n - 1; if (x > 0) k = 0; USE              | false
      ''                 | if (x > 0) k = n - 1; USE                     | false
      ''                 | k = n - 1; if (x > 0) then; k = 0; else; USE; end if | true
      ''                 | k = n - 1; do i = 1, 9; USE; end do           | true
      ''                 | k = n - 1; do i = 1, 9; USE; n = i; end do    | false
      ''                 | do i = 1, 9; k = n - 1; USE; n = i; end do    | true
      ''                 | do i = 1, m; k = n - 1; end do; USE           | false
      ''                 | if (x > 0) goto 1; k = n - 1; 1 continue; USE | false
      ''                 | k = n - 1; 1 continue; USE; k = 0; goto 1     | false
      ''                 | k = n - 1; call unknown; USE                  | true
      ''                 | k = n - 1; call given(n); USE                 | false
      common n           | k = n - 1; call unknown; USE                  | false
      equivalence (k, m) | k = n - 1; m = 0; USE                         | false
      volatile n         | k = n - 1; USE                                | false
      """)
  void substitutesWhileADefinitionHolds(String declarations, String statements, boolean holds) {
    Analyzed source =
        Analyzed.loopForm("x", declarations + ";" + statements.replace("USE", "j = k"));
    assertEquals(
        holds ? source.term("n").plus(-1) : source.term("k"),
        source.before("j = k").affine(source.value("j = k")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a(1:n) = a(1:n) + b(1:m)            | true
      a(1:n) = 0; b(1:m) = 0              | false
      a(1:n) = a(1:n) + b(1:m); n = j     | false
      if (j > 0) a(1:n) = a(1:n) + b(1:m) | false
      """)
  void learnsCountsFromArraysThatConform(String statements, boolean areEqual) {
    Analyzed source =
        Analyzed.loopForm("a, b, n, m, j", "real a(*), b(*);" + statements + "; k = n + m");
    assertEquals(
        areEqual, source.before("k = n + m").areEqualCounts(source.term("n"), source.term("m")));
  }
}
