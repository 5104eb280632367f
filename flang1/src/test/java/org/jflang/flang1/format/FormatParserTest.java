package org.jflang.flang1.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Optional;
import org.jflang.shared.runtime.EditDescriptor;
import org.junit.jupiter.api.Test;

class FormatParserTest {
  private static String faultOf(String text) {
    FormatParser.Fault fault = FormatParser.parse(text, false).fault().orElseThrow();
    return fault.index() + ": " + fault.problem();
  }

  @Test
  void noSpellingHidesALaterOne() {
    EditDescriptor[] all = EditDescriptor.values();
    for (int i = 0; i < all.length; i++) {
      for (int later = i + 1; later < all.length; later++) {
        assertFalse(all[later].spelling().startsWith(all[i].spelling()), all[later].name());
      }
    }
  }

  @Test
  void textBecomesCanonical() {
    FormatParser.Result format =
        FormatParser.parse("( +1p e 9.2 es9.2e1/\"a\"\"'\" 2h') 2(t l 3:a)) rest", false);
    assertEquals(Optional.empty(), format.fault());
    assertEquals("(1P,E9.2,ES9.2E1,/,'a\"''',''')',2(TL3,:,A))", format.canonical());
  }

  @Test
  void extensionsHaveTheirPlaces() {
    assertEquals(
        List.of(1, 5, 7, 9),
        FormatParser.parse("(x,a,i,q,$,2x)", false).extensions().stream()
            .map(FormatParser.Extension::index)
            .toList());
  }

  @Test
  void theFirstFaultIsReported() {
    assertEquals("2: an edit descriptor that can be repeated is expected", faultOf("(2sp,k)"));
    assertEquals("2: the width of A must be positive", faultOf("(a0)"));
    assertEquals("3: P after a signed number is expected", faultOf("(-2x)"));
    assertEquals("1: a scale factor before P is expected", faultOf("(p)"));
    assertEquals("7: a scale factor is too large", faultOf("(10000p)"));
    assertEquals("3: H needs a count, and that many characters", faultOf("(9hab)"));
    assertEquals("1: a string is not closed", faultOf("('a)"));
    assertEquals("2: an edit descriptor is expected", faultOf("(i<>)"));
    assertEquals("3: ')' is expected", faultOf("(i1"));
  }
}
