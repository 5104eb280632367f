package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.options.Switch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class ReductionTest {
  private static List<Reduction> reductions(String trip, Switch... switches) {
    Analyzed source =
        Analyzed.loopForm(
            "a, m, y",
            "real a(9), y(9); integer m(9); logical l; do i = 1, 9;" + trip + "; end do",
            switches);
    LoopStmt loop = source.loop("do i = 1, 9");
    return Reduction.in(source.comp, loop, source.analyses.effects(loop));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      s = s + a(i)                | ADD      | false
      s = a(i) + s                | ADD      | false
      s = s + a(i); s = s - y(i)  | ADD      | false
      s = s*a(i)                  | MULTIPLY | false
      y(j) = y(j) + a(i)          | ADD      | false
      k = k + m(i)                | ADD      | true
      if (a(i) > 0) k = k + 1     | ADD      | true
      l = l .neqv. a(i) > 0       | XOR      | true
      """)
  void findsOne(String trip, IlmBinary operator, boolean mayReorder) {
    List<Reduction> found = reductions(trip);
    assertEquals(1, found.size());
    assertEquals(operator, found.get(0).operator());
    assertEquals(mayReorder, found.get(0).mayReorder());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s = a(i) - s",
        "s = s/a(i)",
        "s = s + a(i); s = s*2",
        "s = 0; s = s + a(i)",
        "s = s + a(i); s = 0; s = s + 1",
        "y(i) = y(i) + a(i)"
      })
  void findsNone(String trip) {
    assertEquals(List.of(), reductions(trip));
  }

  @Test
  void reordersRealsWhenAsked() {
    assertTrue(reductions("s = s + a(i)", Switch.REASSOCIATE).get(0).mayReorder());
  }
}
