package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.jflang.flang1.tables.AstKind;
import org.jflang.shared.options.Switch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class EffectsTest {
  private static final String INTERFACES =
      """
      interface
      pure real function pure_function(x); intent(in) x; end function
      pure subroutine pure_subroutine(x); intent(inout) x; end subroutine
      end interface
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      y = pure_function(x)    | READS            | false
      call pure_subroutine(x) | WRITES_ARGUMENTS | true
      y = unknown(x)          | WRITES           | true
      call unknown            | WRITES           | true
      """)
  void classifiesCalls(String statement, CallEffect expected, boolean writes) {
    Analyzed source = Analyzed.loopForm("x, y", INTERFACES + statement);
    assertEquals(expected, CallEffect.of(source.comp, source.find(AstKind.PLAIN_CALL, statement)));
    assertTrue(source.effects(statement).isOpaque());
    assertEquals(writes, source.effects(statement).writesAnything());
  }

  @Test
  void anUnknownCallMayWaitForThreads() {
    Analyzed source = Analyzed.loopForm("", "call unknown", Switch.OPENMP);
    assertEquals(
        CallEffect.SYNCHRONIZES,
        CallEffect.of(source.comp, source.find(AstKind.PLAIN_CALL, "call unknown")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''                                          | a(i) = 0       | true
      ''                                          | n = i          | false
      ''                                          | call unknown   | true
      ''                                          | call given(n)  | false
      common n                                    | call unknown   | false
      equivalence (n, m)                          | m = i          | false
      integer, target :: n; integer, pointer :: p | p = i          | false
      integer, pointer :: p                       | p = i          | true
      volatile n                                  | a(i) = n       | false
      """)
  void findsWhatALoopLeavesAlone(String declarations, String statement, boolean isInvariant) {
    Analyzed source =
        Analyzed.loopForm(
            "a",
            "real a(9);" + declarations + "; k = n + 1; do i = 1, 9;" + statement + "; end do");
    assertEquals(
        isInvariant,
        source.analyses.effects(source.loop("do i = 1, 9")).isInvariant(source.value("k = n + 1")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      x = z    | y = z        | true
      x = 1    | y = x        | false
      x = 1    | x = 2        | false
      a(i) = 1 | b(i) = 2     | true
      a(i) = 1 | x = a(j)     | false
      a(i) = 1 | i = 2        | false
      x = 1    | call unknown | false
      x = 1    | v = 2        | false
      """)
  void tellsWhetherStatementsCommute(String one, String other, boolean commute) {
    Analyzed source = Analyzed.loopForm("a, b", "real a(9), b(9); volatile v;" + one + ";" + other);
    assertEquals(commute, source.effects(one).commuteWith(source.effects(other)));
    assertEquals(commute, source.effects(other).commuteWith(source.effects(one)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''              | x = 1                    | true  | false
      ''              | if (x > 0) exit          | false | false
      ''              | if (x > 0) cycle; x = 1  | false | false
      if (x > 0) goto 1 | 1 x = 1                | false | true
      """)
  void seesJumps(String before, String inside, boolean isStraight, boolean hasEntry) {
    Analyzed source =
        Analyzed.loopForm("x", before + "; do i = 1, 9;" + inside + "; end do", Switch.PERMISSIVE);
    Effects effects = source.analyses.effects(source.loop("do i = 1, 9"));
    assertEquals(isStraight, effects.isStraight());
    assertEquals(hasEntry, effects.hasEntry());
  }
}
