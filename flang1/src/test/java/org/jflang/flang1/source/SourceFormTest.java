package org.jflang.flang1.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.jflang.shared.options.Options;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.junit.jupiter.api.Test;

class SourceFormTest {
  private static String free(String text, Switch... switches) {
    return Reading.of(Reading.options(SourceForm.FREE, switches), text).summary();
  }

  private static String fixed(String text, Switch... switches) {
    return Reading.of(Reading.options(SourceForm.FIXED, switches), text).summary();
  }

  @Test
  void freeFormJoinsAndCuts() {
    assertEquals(
        "a = b + c|10 x=1|y='A;!'", free("A  =\tB & ! why\n\n! no\n  + C;;10 x=1; y='A;!'"));
    assertEquals("name = 1|a b", free("na&\n  &me = 1\na&\nb\n"));
    assertEquals("call f(&10)", free("call f(&10)\n"));
  }

  @Test
  void freeFormContinuesConstants() {
    assertEquals("s='a &  b'", free("s='a & &\n! c\n & b'"));
    assertEquals("s='a''b'", free("s='a'&\n&'b'"));
    assertEquals("s='a''b'", free("s='a'&\n  'b'"));
    assertEquals("data x/4ha!;b/", free("data x/4Ha!&\n&;b/"));
  }

  @Test
  void fixedFormHasColumns() {
    assertEquals(
        "12 do10i=1,2|x=1",
        fixed(
            "C no\n* no\n 1 2 0DO 10 I\n   ! no\n\n     !=1,\n&2 ! no\n      X=1"
                + " ".repeat(63)
                + "SEQ"));
    assertEquals("10 x=1+2|y=2|20 z=3", fixed("10\tx=1\n\t1+2\n  \ty=2; 20 z=3"));
  }

  @Test
  void fixedFormPadsConstants() {
    String text = "      s='a\n     +b'";
    assertEquals("s='a" + " ".repeat(62) + "b'", fixed(text));
    Options.Builder whole = Reading.options(SourceForm.FIXED).fixedLineLength(Options.UNLIMITED);
    assertEquals("s='ab'", Reading.of(whole, text).summary());
    assertEquals("x=4ha   ", fixed("      x=4Ha"));
  }

  @Test
  void debugLinesAreCommentsUnlessAsked() {
    assertEquals("", fixed("D  10 x=1"));
    assertEquals("10 x=1", fixed("D  10 x=1", Switch.D_LINES));
  }

  @Test
  void hollerithsKeepTheirCharacters() {
    assertEquals("callf(5hA' !;,2*1h\")", fixed("      CALL F(5HA' !;, 2*1H\")"));
    assertEquals("1 format(1x3hA'B,'c'1hD)", fixed("    1 FORMAT(1X3HA'B,'c' 1 HD)"));
    assertEquals(
        "real*8hx|do10h=1,2|a1h=1", fixed("      REAL*8 HX\n      DO 10 H=1,2\n      A1H=1"));
    assertEquals("1 format (2hA!)", free("1 FORMAT (2 HA!)"));
  }

  @Test
  void backslashIsAnEscapeOnRequest() {
    assertEquals("s='\\'", free("s='\\'"));
    assertEquals("s='\n''Aq\\'", free("s='\\n\\'\\101\\q\\\\'", Switch.BACKSLASH_ESCAPES));
    assertEquals("s=''''|unclosedByBackslash@1", free("s='\\'", Switch.BACKSLASH_ESCAPES));
  }

  @Test
  void sentinelsNeedOpenMp() {
    String free = "!$OMP parallel &\n !$omp& do\n!$ x = &\n!$ & 1\n!$x\n!DIR$ ivdep\n!dir$ don't";
    assertEquals("DIRECTIVE ivdep", free(free));
    assertEquals("OPENMP parallel do|x = 1|DIRECTIVE ivdep", free(free, Switch.OPENMP));
    assertEquals("", free(free, Switch.IGNORE_DIRECTIVES));
    String fixed = "C$OMP PARALLEL\n*$OMP+ DO\nc$ 10 x=\n!$   & 1\nC$Id: x\nCDIR$ IVDEP";
    assertEquals("DIRECTIVE ivdep", fixed(fixed));
    assertEquals("OPENMP paralleldo|10 x=1|DIRECTIVE ivdep", fixed(fixed, Switch.OPENMP));
  }

  @Test
  void directivesChangeTheForm() {
    assertEquals(
        "x=1|call f|callg", fixed("      x = 1\n!dir$ free\ncall f\n!dir$ fixed\nc\n      call g"));
  }

  @Test
  void filesReadAsEditorsSaveThem() {
    assertEquals(
        "x=1+2|y=2",
        fixed("\357\273\277C \303\251\r\n      x=1\r\n     &+2\r\n\f\r\n\f      y=2\r\n\032"));
    assertEquals("x = 1|y", free("x = & \r1\ry"));
    assertEquals("wideEncoding@1", free("\377\376x\0"));
  }

  @Test
  void charactersKnowTheirPlaces() {
    Reading reading =
        Reading.of(Reading.options(SourceForm.FREE), "10 a='x'//&\n   & b\n# 7 \"o.F\" 2\n c");
    assertEquals("main:1:4", reading.place(0, 0));
    assertEquals("main:1:6", reading.place(0, 2));
    assertEquals("main:2:6", reading.place(0, 6));
    assertEquals("main:2:7", reading.place(0, 7));
    assertEquals("o.F:7:2", reading.place(1, 0));
  }

  @Test
  void faultsAreNamed() {
    assertEquals("s='a'|unclosedString@1", free("s='a"));
    assertEquals("x=1ha|shortHollerith@1", free("x=3Ha"));
    assertEquals("x =|continuationMissing@1", free("x = &"));
    assertEquals("x|y|labelValue@1|labelValue@2|labelAlone@3", free("0 x\n123456 y\n10"));
    assertEquals("x=1|invalidByte@1", free("x=\302\2401"));
    assertEquals("notPreprocessed@1", free("#if 0"));
    assertEquals("programp|labelField@1", fixed("program p"));
    assertEquals("x=1|labelOnContinuation@2", fixed("      x=\n 10  +1"));
    assertEquals("x|nothingToContinue@1", fixed("     +x"));
    String a = "a".repeat(63);
    assertEquals("s='" + a + "'|unclosedByMargin@1", fixed("      s='" + a + "'"));
  }
}
