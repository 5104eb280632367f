package org.jflang.flang1.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.options.Macro;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreprocessorTest {
  /** Reads the text, and checks that the output of -E reads the same. */
  private static String read(SourceForm form, String text) {
    Options.Builder options = Reading.options(form, Switch.PREPROCESS, Switch.OPENMP);
    Reading direct = Reading.of(options, text);
    if (direct.diagnostics().all().isEmpty()) {
      String output = Reading.preprocessed(options, text);
      assertEquals(
          direct.summary(), Reading.of(options.set(Switch.PREPROCESS, false), output).summary());
    }
    return direct.summary();
  }

  private static String free(String text) {
    return read(SourceForm.FREE, text);
  }

  private static String fixed(String text) {
    return read(SourceForm.FIXED, text);
  }

  @Test
  void macrosExpandAndAreReadAgain() {
    assertEquals("x=(1+2)*n", free("#define N M\n#define M (1+2)\nx=N*n"));
    assertEquals(
        "a+1|f(f(2))|g", free("#define A A+1\n#define f(x) f(x)\nA\nf(f(2))\n#define g() 1\ng"));
    assertEquals("x=2*9*g", free("#define f(a) a*g\n#define g(a) f(a)\nx=f(2)(9)"));
    assertEquals("[1,2]-h(3,4)", free("#define F(a,b) a-b\nF( [1,2] , h(3,4))"));
    assertEquals("n", free("#define N 1\n#undef N\nN"));
  }

  @Test
  void operatorsQuoteAndPaste() {
    String macros =
        "#define S(x) #x\n#define X(x) S(x)\n#define P(a,b) a ## b\n#define N 4\n#define vN 5\n";
    assertEquals("\"N + \"\"a\"\"\"|\"4\"", free(macros + "S(N  + \"a\")\nX(N)"));
    assertEquals("x=5,4,4,", free(macros + "x=P(v,N),P(,N),P(N,),P(,)"));
    assertEquals("ab", free("#define T(x) x/**/b\nT(a)"));
  }

  @Test
  void anArgumentMayHoldAnExclamationMark() {
    assertEquals("x=\"Oh! No!\"", free("#define S(x) #x\nx=S(Oh! No!) ! why"));
    assertEquals("x=1+2", fixed("#define F(a,b) a+b\n      x=F(1, ! a)\n     &2)"));
  }

  @Test
  void variadicMacrosTakeTheRest() {
    assertEquals("f(1,2, 3)|f(1)", free("#define F(a,...) f(a,##__VA_ARGS__)\nF(1,2, 3)\nF(1)"));
    assertEquals("g(0,1)|g(0)", free("#define G(...) g(0/**/__VA_OPT__(,)__VA_ARGS__)\nG(1)\nG()"));
  }

  @Test
  void commentsAndConstantsAreLeftAlone() {
    assertEquals(
        "s='N'//\"N\"//1|t='aN'//1",
        free("#define N 1\ns='N'//\"N\"//N ! don't /*\nt='a&\n&N'//N"));
    assertEquals(
        "f(3h'N ,1)|x=1.e0+1.eq.1",
        fixed("#define N 1\n#define E0 x\nC it's N\n      f(3H'N ,N)\n      x=1.E0+1.EQ.N"));
    assertEquals("x=2+1", fixed("#define N 1\n      x=2\n     N+\n     #N"));
  }

  @Test
  void cCommentsAndBackslashesJoinLines() {
    assertEquals(
        "x = 1 + 2|y = 3",
        free("/* a\n#error\n*/\n#define A 1 /* b\n*/ + \\\n 2\nx = A\ny = /* c */ \\\n3"));
    assertEquals(
        "x=1|1 format(a/*(i2))", fixed("/* a\n * b */\n      x=1 /* c */\n    1 format(a/*(i2))"));
  }

  @Test
  void callsGoOnOverContinuationLines() {
    String f = "#define F(a,b) a+b\n";
    assertEquals("x=1+2 +3|y", free(f + "x=F(1, & ! c\n! d\n#if 1\n 2) &\n#endif\n+3\ny"));
    assertEquals("x=1+2|y='ab'+1|z=1+2", free(f + "x=F &\n(1,2)\ny=F('a&\n&b',1)\nz=F(1,\n2)"));
    assertEquals("x=1+2|y=f|z", fixed(f + "      x=F(1,\nC\n     &2)\n      y=F\n      z"));
    assertEquals("x='a" + " ".repeat(60) + "b'+1", fixed(f + "      x=F('a\n     &b',1)"));
  }

  @Test
  void namesGoOnOverContinuationLines() {
    String macros = "#define N 1\n#define NAME 2\n";
    assertEquals("x=2+no", free(macros + "x=N&\n&AME+N&\n&O"));
    assertEquals("x=2", fixed(macros + "      x=" + " ".repeat(63) + "N\n     &AME"));
  }

  @Test
  void expansionIsNotCutAtTheMargin() {
    String sum = "1" + "+1".repeat(100);
    String macros = "#define S " + sum + "\n#define SHORT 1\n";
    assertEquals("10 x=" + sum + "+2", fixed(macros + "   10 x=S ! c\n     &+2"));
    assertEquals("x=" + sum, fixed(macros + "      x=S" + " ".repeat(63) + "00000010"));
    assertEquals("OPENMP if(" + sum + ")", fixed(macros + "!$omp if(S)"));
    assertEquals(
        "f(" + sum + ",'a" + " ".repeat(60) + "S')", fixed(macros + "      f(S,'a\n     &S')"));
  }

  @Test
  void conditionalsNest() {
    assertEquals(
        "b|d",
        free(
            "#if 0\n#if 1/0\n#bad\n#else\nz\n#endif\na\n#elif 1\nb\n#else\nc\n#endif\n  #  ifndef X\nd\n#endif /* X */"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 + 2 * 3 == 7 && 7 - 2 - 1 == 4",
        "defined N && defined(F) && !defined(M) && !M",
        "F(N) == 0x10 && 010 == 8L && 'a' == 97",
        "(1 << 4 | 3) % 5 == 4 && (~0 & 6 ^ 2) == 4 && -1 < 0",
        "1 || 1 / 0",
        "0, (0, 1)",
        "N > 3 ? 1 : 1 / 0 // why",
        ".NOT. N .eq. 3 .and. .true. .and. N /= 5 ! why"
      })
  void conditionHolds(String condition) {
    assertEquals(
        "yes",
        free("#define N 4\n#define F(x) x*x\n#if " + condition + "\nyes\n#else\nno\n#endif"));
  }

  @Test
  void placesFollowLineDirectives() {
    assertEquals(
        "f(\"main\",2)|f(\"o.F\",41)",
        free("#define H f(__FILE__,__LINE__)\nH\n#line 40 \"o.F\"\n\nH"));
    assertEquals("\"Jan  1 1970\"//\"00:00:00\"", free("__DATE__//__TIME__"));
    Reading reading =
        Reading.of(
            Reading.options(SourceForm.FREE, Switch.PREPROCESS), "#define F(a) 1+a\nx=F( bc)");
    assertEquals("main:2:3", reading.place(0, 3));
    assertEquals("main:2:7", reading.place(0, 5));
  }

  @Test
  void commandLineMacrosApplyInOrder() {
    Options.Builder options =
        Reading.options(SourceForm.FREE, Switch.PREPROCESS)
            .macros(
                List.of(Macro.define("A", "1"), Macro.define("F(x)", "-x"), Macro.undefine("A")));
    assertEquals("-a", Reading.of(options, "F(A)").summary());
    SourceFiles files = new SourceFiles();
    SourceFile file =
        files.add(
            "main", ByteStrings.bytes("#undef __DATE__\n#undef __TIME__\n#define G(a, ...) a"));
    assertEquals(
        "#define F(x) -x\n#define G(a,...) a\n",
        ByteStrings.of(SourceReader.listMacros(file, options.build(), files, new Diagnostics())));
  }

  @Test
  void outputKeepsLineNumbers() {
    String text = "#define N 1\nx = N ! N\n#if 0\n" + "\n".repeat(20) + "#endif\ny";
    Options.Builder options = Reading.options(SourceForm.FREE);
    assertEquals(
        "# 1 \"main\"\n\nx = 1 ! N\n\n# 24 \"main\"\n\ny\n", Reading.preprocessed(options, text));
    assertEquals(
        "x = 1 ! N\ny\n", Reading.preprocessed(options.set(Switch.LINE_MARKERS, false), text));
  }

  @Test
  void faultsAreNamed() {
    assertEquals(
        "errorDirective@1|warningDirective@2|unknownDirective@3",
        free("#error don't\n#warning\n#what\n#pragma x\n#"));
    assertEquals(
        "macroNameNeeded@1|badParameters@2|misplacedPaste@3",
        free("#define\n#define F(a,a)\n#define G ##"));
    assertEquals("redefined@3", free("#define A 1\n#define A  1\n#define A 2"));
    assertEquals("argumentCount@2|unclosedArguments@3", free("#define F(a) a\nF(1,2)\nF(1"));
    assertEquals(
        "badInclude@1|badLine@2|unclosedComment@3", free("#include x\n#line x\n#define A /*"));
    assertEquals("withoutIf@1|afterElse@4|endifMissing@2", free("#endif\n#if 1\n#else\n#else"));
    assertEquals("badCondition@1|divisionByZero@2", free("#if 1 +\n#elif 1/0\n#endif"));
  }

  @Test
  void limitsAreRefusedQuickly() {
    StringBuilder doubling = new StringBuilder("#define A0 x\n");
    for (int i = 1; i <= 40; i++) {
      doubling.append("#define A%d A%d A%d\n".formatted(i, i - 1, i - 1));
    }
    assertEquals("expansionTooLarge@42", free(doubling + "A40"));
    assertEquals("nestedTooDeep@2", free("#define F(a) a\n" + "F(".repeat(300) + ")".repeat(300)));
    assertEquals("nestedTooDeep@1", free("#if " + "(".repeat(300)));
  }
}
