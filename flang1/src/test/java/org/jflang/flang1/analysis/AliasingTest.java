package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.jflang.flang1.analysis.Aliasing.Relation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class AliasingTest {
  private static final String STRUCTURES =
      "type t; real :: u(9), v(9); real, allocatable :: g(:), h(:); real, pointer :: p(:); end type; type(t) :: x, y";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a, b | real a(9), b(9)                                          | a(i)   | b(i)   | APART
      a    | real a(9)                                                | a(i)   | a(j)   | MAY_OVERLAP
      a, b | real, target :: a(:), b(:)                               | a(i)   | b(i)   | MAY_OVERLAP
      ''   | real, target :: a(9), b(9)                               | a(i)   | b(i)   | APART
      p    | real, pointer :: p(:); real, target :: b(9)              | p(i)   | b(i)   | MAY_OVERLAP
      p    | real, pointer :: p; real, target :: s                    | p      | s      | MAY_OVERLAP
      p    | real, pointer :: p(:); real b(9)                         | p(i)   | b(i)   | APART
      p, q | real, pointer :: p(:); integer, pointer :: q(:)          | p(i)   | q(i)   | APART
      p, q | real, pointer :: p(:); complex, pointer :: q(:)          | p(i)   | q(i)   | MAY_OVERLAP
      ''   | real a(9); integer k(9); equivalence (a(5), k)           | a(i)   | k(i)   | MAY_OVERLAP
      ''   | common a(9), b(9)                                        | a(i)   | b(i)   | NEIGHBOURS
      ''   | common /one/ a(9) /other/ b(9)                           | a(i)   | b(i)   | APART
      ''   | real a(9), b(9); pointer (address, a)                    | a(i)   | b(i)   | MAY_OVERLAP
      x    | STRUCTURES                                               | x%g(i) | x%h(i) | APART
      x    | STRUCTURES                                               | x%g(i) | x%g(j) | MAY_OVERLAP
      x, y | STRUCTURES                                               | x%p(i) | y%p(i) | MAY_OVERLAP
      x, y | STRUCTURES                                               | x%p(i) | y%u(i) | APART
      """)
  void relatesStores(
      String dummies, String declarations, String one, String other, Relation expected) {
    Analyzed source =
        Analyzed.loopForm(
            dummies,
            declarations.replace("STRUCTURES", STRUCTURES) + ";" + one + " = 1;" + other + " = 2");
    int first = source.target(one + " = 1");
    int second = source.target(other + " = 2");
    assertEquals(expected, source.aliasing.relation(first, second));
    assertEquals(expected, source.aliasing.relation(second, first));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      real a(9), b(9)                             | a       | b       | false
      real a(9, 9)                                | a(1, :) | a(2, :) | false
      real a(9, 9)                                | a(i, :) | a(2, :) | true
      real a(9), b(9); equivalence (a(9), b)      | a       | b       | true
      common a(9), b(9)                           | a       | b       | false
      real, pointer :: p(:); real, target :: b(9) | p       | b       | true
      real, pointer :: p(:); real b(9)            | p       | b       | false
      STRUCTURES                                  | x%u     | x%v     | false
      STRUCTURES                                  | x%u     | y%u     | false
      STRUCTURES                                  | x%p     | y%p     | true
      UNION                                       | r.a     | r.b     | true
      UNION                                       | r.a     | r.c     | false
      """)
  void comparesDesignators(String declarations, String written, String read, boolean mayOverlap) {
    String union =
        "structure /s/; union; map; real a(4); end map; map; real b(4), c(4); end map; end union; end structure; record /s/ r";
    String assignment = written + " = " + read;
    Analyzed source =
        Analyzed.checked(
            "",
            declarations.replace("STRUCTURES", STRUCTURES).replace("UNION", union)
                + ";"
                + assignment);
    assertEquals(
        mayOverlap,
        source.aliasing.mayOverlap(source.target(assignment), source.value(assignment)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      real x                  | false | false | true
      real, save :: x         | false | false | false
      common x                | false | true  | false
      equivalence (x, y)      | false | true  | false
      real, target :: x       | true  | true  | false
      real, pointer :: x      | true  | true  | false
      real, volatile :: x     | true  | true  | false
      real, asynchronous :: x | true  | true  | false
      """)
  void classifiesVariables(
      String declaration, boolean isExposed, boolean hasOtherName, boolean isLocal) {
    Analyzed source = Analyzed.checked("", declaration + "; x = 1");
    int variable = source.ast.identSym(source.variable("x"));
    assertEquals(isExposed, source.aliasing.isExposed(variable));
    assertEquals(hasOtherName, source.aliasing.mayHaveOtherName(variable));
    assertEquals(isLocal, source.aliasing.isLocalTo(source.body.procedure(), variable));
  }
}
