package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class LivenessTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''       | LOOP                                              | false
      ''       | LOOP; n = i                                       | true
      ''       | LOOP; i = 0; n = i                                | false
      ''       | LOOP; if (n > 0) i = 0; n = i                     | true
      ''       | LOOP; if (n > 0) then; i = 0; else; i = 1; end if; n = i | false
      ''       | LOOP; do i = 1, 2; n = i; end do                  | false
      ''       | LOOP; do i = i, 9; n = 0; end do                  | true
      ''       | LOOP; do j = 1, n; i = j; end do; n = i           | true
      ''       | do j = 1, 9; n = i; LOOP; end do                  | true
      ''       | do j = 1, 9; i = 0; n = i; LOOP; end do           | false
      ''       | 1 n = i; LOOP; if (n > 0) goto 1                  | true
      ''       | LOOP; goto (1, 2), n; 1 i = 0; 2 n = i            | true
      ''       | do i = 1, n; if (i > 4) goto 1; end do; i = 0; 1 n = i | true
      ''       | LOOP; call given(i)                               | true
      ''       | LOOP; call inner; contains; subroutine inner; n = i; end subroutine | true
      save i   | LOOP                                              | true
      common i | LOOP                                              | true
      target i | LOOP                                              | true
      """)
  void findsWhetherAnIndexIsReadAfterItsLoop(
      String declarations, String statements, boolean isLive) {
    Analyzed source =
        Analyzed.loopForm(
            "n, x",
            declarations + ";" + statements.replace("LOOP", "do i = 1, n; x = x + i; end do"));
    assertEquals(
        isLive, source.analyses.isLiveAfter(source.loop("do i = 1, n"), source.variable("i")));
  }

  @Test
  void theCallerReadsADummy() {
    Analyzed source = Analyzed.loopForm("i", "do i = 1, 9; end do");
    assertTrue(source.analyses.isLiveAfter(source.loop("do i = 1, 9"), source.variable("i")));
  }
}
