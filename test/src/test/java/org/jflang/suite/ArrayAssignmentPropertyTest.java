package org.jflang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.jflang.suite.ArrayExpressions.Expression;
import org.jflang.suite.exec.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Random array assignments must do what explicit loops over a copy do. {@code -Darrays.seed} and
 * {@code -Darrays.programs} choose other and more cases.
 */
class ArrayAssignmentPropertyTest {
  private static final int CASES_IN_A_PROGRAM = 120;

  private static final String PROGRAM =
      """
      module state
        implicit none
        integer, target :: a(-2:5), b(-2:5), m(0:7,2:9)
        integer :: a0(-2:5), b0(-2:5), m0(0:7,2:9), a1(-2:5), b1(-2:5), m1(0:7,2:9)
        integer, pointer :: p(:), q(:,:)
        integer :: v(-2:5) = [3, -1, 5, 0, 2, -2, 4, 1], z = 0
      contains
        subroutine reset
          integer :: i, j
          do j = 2, 9
            a(j-4) = 10 + j*j
            b(j-4) = 200 - 7*j
            do i = 0, 7
              m(i,j) = 1000 + 31*j + i*i
            end do
          end do
          p(-2:) => a(5:-2:-1)
          q => m
          a0 = a; b0 = b; m0 = m
          a1 = a; b1 = b; m1 = m
        end subroutine
        subroutine compare(number)
          integer, intent(in) :: number
          if (any(a /= a1) .or. any(b /= b1) .or. any(m /= m1)) then
            print *, 'wrong result in case', number
            error stop
          end if
        end subroutine
      end module
      """;

  @TempDir Path folder;

  @Test
  void assignmentsMatchLoops() throws IOException {
    long first = Long.getLong("arrays.seed", 1);
    for (long seed = first; seed < first + Long.getLong("arrays.programs", 2); seed++) {
      Files.writeString(folder.resolve("seed_" + seed + ".f90"), program(new Random(seed)));
    }
    Invocation run =
        Invocation.of(
            List.of(
                "--fc=" + Command.quote(OwnSuite.BIN.resolve("jflang").toString()) + " -fverify",
                "--flags=-O0 -Mbounds",
                "--flags=-O2",
                "--out=" + folder.resolve("results"),
                "-v",
                folder.toString()));
    assertEquals(0, run.status(), run.out() + run.err());
  }

  private static String program(Random random) {
    StringBuilder text = new StringBuilder(PROGRAM);
    StringBuilder calls = new StringBuilder();
    for (int number = 1; number <= CASES_IN_A_PROGRAM; number++) {
      text.append(
          "subroutine case%d\nuse state\ncall reset\n%s\ncall compare(%1$d)\nend\n"
              .formatted(number, statements(random)));
      calls.append("call case").append(number).append('\n');
    }
    return text.append(calls).append("end\n").toString();
  }

  private static String statements(Random random) {
    ArrayExpressions expressions = new ArrayExpressions(random);
    List<Integer> shape =
        random.ints(1 + random.nextInt(2), 0, ArrayExpressions.MOST_EXTENT + 1).boxed().toList();
    Expression target = expressions.section(shape, "1");
    Expression value = expressions.any(shape, random.nextInt(4));
    Expression mask = expressions.mask(shape);
    String assignment = target.text() + " = " + value.text();
    String element = target.at("i", "j") + " = " + value.at("i", "j");
    String loops =
        "\ndo j = 1, %d\ndo i = 1, %d\n%%s\nend do\nend do"
            .formatted(shape.size() == 2 ? shape.get(1) : 1, shape.get(0));
    String masked = "if (" + mask.at("i", "j") + ") " + element;
    return switch (random.nextInt(6)) {
      case 0 -> "where (" + mask.text() + ") " + assignment + loops.formatted(masked);
      case 1 ->
          "where (%s)\n%s\nelsewhere\n%s = -1\nend where"
                  .formatted(mask.text(), assignment, target.text())
              + loops.formatted(target.at("i", "j") + " = -1\n" + masked);
      case 2 ->
          "forall (i=1:%d, j=1:%d, %s) %s"
                  .formatted(
                      shape.get(0),
                      shape.size() == 2 ? shape.get(1) : 1,
                      live(mask.at("i", "j")),
                      live(element))
              + loops.formatted(masked);
      default -> assignment + loops.formatted(element);
    };
  }

  /** The same on the variables themselves. */
  private static String live(String onCopies) {
    return onCopies.replaceAll("\\b([abm])[01]\\(", "$1(");
  }
}
