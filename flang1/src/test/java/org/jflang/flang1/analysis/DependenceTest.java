package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DependenceTest {
  /** The store and the load of the one statement in a nest. */
  private record Pair(Dependence dependence, MemoryReference store, MemoryReference load) {
    static Pair of(String declarations, String innerLimits, String statement) {
      Analyzed source =
          Analyzed.loopForm(
              "a, b, n, m",
              declarations
                  + "; do j = 1, n; do i = "
                  + innerLimits
                  + ";"
                  + statement
                  + "; end do; end do");
      LoopReferences references = source.references("do j = 1, n");
      List<MemoryReference> elements =
          references.all().stream()
              .filter(each -> source.comp.types.isReal(source.ast.type(each.memory())))
              .toList();
      return new Pair(
          new Dependence(source.comp, source.analyses, references),
          elements.get(1),
          elements.get(0));
    }
  }

  private static String describe(RuntimeCondition condition) {
    return condition.isAlways() ? "always" : condition.isNever() ? "never" : "if tested";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      real a(9, *), b(9, *) | 1, 9 | a(i, j) = b(i, j)         | none | always
      real a(9, *)          | 1, 9 | a(i, j) = a(i, j)         | 0 0  | always
      real a(9, *)          | 2, 9 | a(i, j) = a(i - 1, j + 2) | -2 1 | always
      real a(9, *)          | 1, 4 | a(2*i, j) = a(2*i - 1, j) | none | always
      real a(9, *)          | 1, 9 | a(i, 1) = a(i, 1)         | * 0  | always
      real a(9, *)          | 1, 4 | a(i, j) = a(i + 4, 1)     | none | always
      real a(9, *)          | 1, m | a(i, j) = a(i, j)         | 0 0  | if tested
      real a(9, *)          | 1, 10 | a(i, j) = a(i, j)        | * *  | always
      real a(*); integer b(*) | 1, 9 | a(b(i)) = a(i)          | * *  | always
      real, pointer :: a(:), b(:) | 1, 9 | a(i) = b(i)         | * *  | always
      """)
  void findsDistances(
      String declarations, String limits, String statement, String distances, String condition) {
    Pair pair = Pair.of(declarations, limits, statement);
    Dependence.Answer answer = pair.dependence.between(pair.store, pair.load, 2);
    assertEquals(
        distances,
        !answer.mayMeet()
            ? "none"
            : answer.distances().stream()
                .map(each -> each == null ? "*" : Long.toString(each.constant()))
                .collect(Collectors.joining(" ")));
    assertEquals(condition, describe(answer.condition()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      real a(9, *)                      | 1, 9 | a(i, j) = a(10 - i, j) | always
      real a(9, *)                      | 1, 9 | a(i, j) = a(i, j - 1)  | never
      real a(*)                         | 1, 9 | a(i) = a(i)            | never
      real, pointer :: a(:, :), b(:, :) | 1, 9 | a(i, j) = b(i, j)      | if tested
      """)
  void tellsWhenOuterTripsAreIndependent(
      String declarations, String limits, String statement, String condition) {
    assertEquals(
        condition,
        describe(
            Pair.of(declarations, limits, statement)
                .dependence
                .outerTripsAreIndependent(store -> {})));
  }

  @Test
  void keepsTheTrianglesOfATransposeApart() {
    Pair pair = Pair.of("real a(n, n)", "1, j - 1", "a(i, j) = a(j, i)");
    Dependence.Answer answer = pair.dependence.between(pair.store, pair.load, 2);
    assertFalse(answer.mayMeet());
    assertFalse(answer.condition().isNever());
  }
}
