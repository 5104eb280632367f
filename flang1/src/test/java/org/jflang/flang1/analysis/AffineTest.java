package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.options.Switch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class AffineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      7                   | 0  | 0  | 7
      2*(i + 3) - j       | 2  | -1 | 6
      -(i - j)*3          | -3 | 3  | 0
      i + j - i           | 0  | 1  | 0
      int(i + 1, 8)*2 + j | 2  | 1  | 2
      """)
  void takesLinearExpressionsApart(String expr, long ofI, long ofJ, long constant) {
    Analyzed source = Analyzed.loopForm("i, j", "integer(8) k; m = i + j; k = " + expr);
    Affine expected = source.term("i").times(ofI).plus(source.term("j").times(ofJ)).plus(constant);
    assertEquals(expected, Affine.of(source.comp, source.value("k = " + expr)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"i*j", "i/2", "int(x)", "int(int(i, 8) + 1, 4)"})
  void keepsAnythingElseWhole(String expr) {
    Analyzed source = Analyzed.loopForm("i, j, x", "k = " + expr);
    int value = source.value("k = " + expr);
    assertEquals(Affine.term(value), Affine.of(source.comp, value));
  }

  @Test
  void doesNotWidenASumThatMayWrap() {
    Analyzed source = Analyzed.loopForm("i", "integer(8) k; k = i + 1", Switch.WRAPPING_INTEGERS);
    int value = source.value("k = i + 1");
    assertEquals(Affine.term(value), Affine.of(source.comp, value));
  }

  @Test
  void substitutes() {
    Analyzed source = Analyzed.loopForm("i, j", "k = i + j");
    Affine i = source.term("i");
    Affine j = source.term("j");
    assertEquals(
        i.times(3).plus(j.times(4)).plus(3),
        i.times(3).plus(j).substitute(source.variable("i"), i.plus(j).plus(1)));
    assertTrue(i.minus(j).substitute(source.variable("i"), j).is(0));
  }

  @Test
  void knowsThatAnExtentIsNotNegative() {
    Analyzed source = Analyzed.loopForm("i, n", "k = i + n");
    Compilation comp = source.comp;
    Affine extent =
        Affine.of(
            comp,
            new Ops(comp)
                .max(comp.build.convert(source.variable("n"), comp.types.index), comp.build.zero));
    assertTrue(extent.isNonNegative(comp));
    assertTrue(extent.minus(source.term("n")).isNonNegative(comp));
    assertFalse(extent.plus(-1).isNonNegative(comp));
    assertFalse(extent.times(-1).isNonNegative(comp));
    assertFalse(source.term("n").isNonNegative(comp));
    assertEquals(source.term("n"), extent.ifPositive(comp));
    assertEquals(extent.plus(1), extent.plus(1).ifPositive(comp));
  }
}
