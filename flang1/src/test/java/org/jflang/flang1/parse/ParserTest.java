package org.jflang.flang1.parse;

import static org.jflang.flang1.parse.Parsed.fixed;
import static org.jflang.flang1.parse.Parsed.free;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.FutureTask;
import org.jflang.shared.options.SourceForm;
import org.junit.jupiter.api.Test;

class ParserTest {
  private static void assertExpression(String tree, String source) {
    assertEquals("(assignment x " + tree + ")", free("x = " + source));
  }

  private static List<String> messages(String source) {
    return new Parsed(SourceForm.FREE, source).messages();
  }

  @Test
  void operatorsBindAsTheStandardSays() {
    assertExpression("(- (+ (- (* a b)) c) d)", "-a*b + c - d");
    assertExpression("(- (** a (** b c)))", "-a**b**c");
    assertExpression(
        "(.eqv. (.or. a (.and. (.not. (< b c)) d)) e)", "a .or. .not. b < c .and. d .eqv. e");
    assertExpression("(== (// a b) c)", "a // b .eq. c");
    assertExpression(
        "(defined_binary operator(.b.) (** (defined_unary operator(.u.) a) 2) (.or. b c))",
        ".u. a**2 .b. b .or. c");
    assertExpression("(* (** a (- b)) c)", "a ** -b * c");
  }

  @Test
  void dotsAndSlashesMeanWhatTheirContextNeeds() {
    assertExpression("(.and. (== 1 2) (> 1.e3 .5d0))", "1.eq.2.and.1.e3.gt..5d0");
    assertExpression("(/= (array_constructor (/ a b) (// c d)) y)", "(/a/b, c//d/)/=y");
    assertExpression("(== (component r f) 1)", "r.f.eq.1");
    assertExpression("(+ 16#ff 2#10)", "z'FF' + '10'b");
    assertTrue(
        free("record /t/ r\nx = r.a.b").endsWith("(assignment x (component (component r a) b))"));
    assertExpression("(.and. r b)", "r.a.b");
  }

  @Test
  void listsHoldImpliedDosTripletsAndConditionals() {
    assertExpression(
        "(array_constructor (intrinsic_type 8) (implied_do (== i 1) i 1 n) (complex_literal a b))",
        "[real(8) :: (i == 1, i = 1, n), (a, b)]");
    assertExpression(
        "(apply f (triplet 2) (keyword k (conditional c a (nil))))", "f(::2, k = (c ? a : .nil.))");
    assertEquals(
        "(allocate (derived_type t) (coindexed a (triplet 0 (star))) (keyword stat i))",
        free("allocate(t :: a[0:*], stat=i)"));
  }

  @Test
  void fixedFormHasNoReservedWordsOrBlanks() {
    assertEquals("(assignment do10i 1.5)", fixed("DO 10 I = 1.5"));
    assertEquals("(do e1 1 5 (labeled #10 (continue)))", fixed("DO 10 E1 = 1,5", "10|CONTINUE"));
    assertEquals("(assignment (apply if i) 1)", fixed("IF (I) = 1"));
    assertEquals("(if (arm l (assignment then 1)))", fixed("IF (L) THEN = 1"));
    assertEquals("(type_declaration (intrinsic_type 8) (entity d1))", fixed("REAL*8 D1"));
    assertEquals(
        "(type_declaration (intrinsic_type) (entity functiona (array_spec (bounds 10))))",
        fixed("REAL FUNCTION A(10)"));
    assertEquals("a (heading (intrinsic_type) n)", fixed("REAL FUNCTION A(N)"));
    assertEquals("a (heading (intrinsic_type))", fixed("REAL FUNCTION A"));
    assertEquals(
        "(typeless_parameter (entity n 1)) (assignment parameters 2)",
        fixed("PARAMETER N = 1", "PARAMETERS = 2"));
  }

  @Test
  void closingLabelsLandWhereABranchArrives() {
    assertEquals("(if (arm a)) (labeled #1 (continue))", free("if (a) then\n1 end if"));
    assertEquals("(do_while (labeled #1 (continue)))", free("do\n1 end do"));
    assertEquals(
        "(do i 1 2 (do j 1 2 (labeled #1 (assignment x 0))))",
        free("do 1 i = 1, 2\ndo 1 j = 1, 2\n1 x = 0"));
    assertEquals("(if (arm a) (arm)) #2", free("if (a) then\n2 else\nend if"));
  }

  @Test
  void specifiersGetTheirKeywords() {
    assertEquals(
        "(io (keyword unit 5) (keyword fmt #10) (keyword end #20) x)",
        free("read (5, 10, end=20) x"));
    assertEquals(
        "(io (keyword unit (star)) (keyword fmt (// (parentheses f) g)) x)",
        free("read (f) // g, x"));
    assertEquals("(io (keyword unit (+ (parentheses i) 1)))", free("rewind (i) + 1"));
  }

  @Test
  void formatsBecomeCanonicalText() {
    assertEquals(
        "(labeled #1 (-1P,E12.4E2,/,'It''s','a b',2(I<>,:,1X),*(DT'x'(1,-2))))",
        free("1 format (-1pe12.4e2/\"It's\", 3Ha b, 2(i<n+1>:1x) *(dt'x'(1, -2)))"));
  }

  @Test
  void directivesHoldWhatTheyApplyTo() {
    assertEquals(
        "(omp parallel (reduction (modifier operator(+)) s) (omp do (nowait) (do i 1 n)))",
        free(
            "!$omp parallel reduction(+:s)\n!$omp do\ndo i = 1, n\nend do\n!$omp end do nowait\n!$omp end parallel"));
    assertEquals(
        "(type_declaration (intrinsic_type) (entity x)) (dir unroll 4) (do_while)",
        free("real x\n!dir$ unroll(4)\n!dir$ something else\ndo\nend do"));
  }

  @Test
  void errorsPointAtTheirColumnAndParsingGoesOn() {
    Parsed parsed =
        new Parsed(SourceForm.FREE, "x = 1 +* 2\nif (a b) then\ny = f(g(1)\nend if\nend\n");
    assertEquals(
        List.of(
            "1:8 syntax error: expected an expression, found '*'",
            "2:7 syntax error: expected ')', found 'b'",
            "3:6 this '(' is never closed"),
        parsed.messages());
    assertTrue(parsed.units.isEmpty());
  }

  @Test
  void longListsNeedNoStack() {
    assertEquals(List.of(), messages("x = 1" + " + 1".repeat(200_000) + "\nend"));
    assertEquals(
        List.of(),
        messages("if (a) then\n" + "else if (a) then\n".repeat(100_000) + "end if\nend"));
  }

  @Test
  void nestingPastTheLimitIsRefused() throws Exception {
    // Like the driver, give the parser more than a thread's default stack.
    FutureTask<Void> task = new FutureTask<>(ParserTest::nest, null);
    new Thread(null, task, "parser", 16 << 20).start();
    task.get();
  }

  private static void nest() {
    int within = Grammar.NESTING_LIMIT - 10;
    assertEquals(
        List.of(), messages("x = " + "f(".repeat(within) + "1" + ")".repeat(within) + "\nend"));
    for (String source :
        List.of("x = " + "(".repeat(5000) + "1" + ")".repeat(5000), "do\n".repeat(5000))) {
      List<String> messages = messages(source + "\nend");
      assertEquals(1, messages.size());
      assertTrue(messages.get(0).endsWith("nested more than 1000 deep"));
    }
  }
}
