package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SpeculationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''                   | ''                                   | i*j + 1 | true
      ''                   | ''                                   | i/2     | true
      ''                   | ''                                   | i/j     | false
      ''                   | ''                                   | i/(-1)  | false
      ''                   | ''                                   | mod(i, j) | false
      ''                   | ''                                   | int(x)  | false
      integer a(9)         | ''                                   | a(i)    | false
      volatile i           | ''                                   | i + 1   | false
      integer, pointer :: p | ''                                  | p + 1   | false
      ''                   | ''                                   | n + 1   | false
      ''                   | j = n                                | n + 1   | true
      ''                   | if (i > 0) j = n                     | n + 1   | false
      ''                   | if (i > 0) return; j = n             | n + 1   | true
      ''                   | if (i > 0) goto 1; j = n; 1 continue | n + 1   | false
      ''                   | j = n; entry other                   | n + 1   | false
      optional n           | j = n                                | n + 1   | false
      """)
  void tellsWhatMayBeEvaluatedEarly(
      String declarations, String before, String expr, boolean isSafe) {
    Analyzed source =
        Analyzed.loopForm(
            "n", declarations + ";" + before + "; do l = 1, m; k = " + expr + "; end do");
    assertEquals(isSafe, source.analyses.speculation().isSafe(source.value("k = " + expr)));
  }
}
