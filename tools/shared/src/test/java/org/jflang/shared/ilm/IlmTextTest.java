package org.jflang.shared.ilm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class IlmTextTest {
  /** A file as the first release writes it, which every later one must read. */
  private static final String VERSION_1 =
      """
      JFlang ILM 1
      target x86_64-unknown-linux-gnu
      source caf%C3%A9%20au%20lait.f

      table IlmInterface
      1 SLOT type=I32 extension=SIGNED
      2 SIGNATURE result=1 parameters=1

      table IlmGlobal
      1 PROCEDURE name=twice_ linkage=EXPORTED signature=2 first=1 last=5
      2 STORAGE name=block_ linkage=EXPORTED bytes=4000008 alignment=8

      table IlmPiece
      1 RUN owner=2 pattern=%00%00%80? count=1000000
      2 RELOCATION owner=2 offset=4000000 target=1

      table Ilm
      1 PARAMETER type=I32 line=1
      2 JUMP type=VOID line=2 label=1
      3 LABEL type=VOID line=3 number=1
      4 BINARY type=I32 line=3 operator=ADD left=1 right=1 licence=NO_OVERFLOW
      5 RETURN type=VOID line=4 value=4

      end
      """;

  @Test
  void roundTripsExactly() throws IlmFormatException {
    assertEquals(VERSION_1, IlmText.write(IlmText.read(VERSION_1)));
  }

  @Test
  void readsWhatAnEditorSaved() throws IlmFormatException {
    String saved = "\u00EF\u00BB\u00BF" + VERSION_1.replace("\n", "\r\n").strip();
    assertEquals(VERSION_1, IlmText.write(IlmText.read(saved)));
  }

  @Test
  void namesEachKindOfDamage() {
    assertRefused("JFlang ILM 1", "TOILM version 1/15", "not JFlang's ILM");
    assertRefused("ILM 1", "ILM 99", "line 1: ILM version 99 needs a later JFlang");
    assertRefused("x86_64", "vax", "line 2: unknown target");
    assertRefused("\nend\n", "", "the file is cut short");
    assertRefused("table IlmPiece", "table Peace", "the name of a table was expected");
    assertRefused("3 LABEL", "7 LABEL", "line 20: row 3 was expected");
    assertRefused("BINARY", "TERNARY", "line 21: unknown kind 'TERNARY'");
    assertRefused("left=1", "left=one", "line 21: a number is malformed");
    assertRefused("left=1", "left=77", "outside the Ilm table");
    assertRefused("left=1", "left=4", "not an earlier value");
    assertRefused("BINARY type=I32", "BINARY type=F32", "does not fit");
    assertRefused("label=1", "label=2", "names a label that its procedure lacks");
    assertRefused("count=1000000", "count=1000001", "overlaps another");
    assertRefused("count=1000000", "count=4611686018427387904", "initial value too large");
    assertRefused("RETURN type=VOID", "RETURN type=I32", "does not fit");
    assertRefused("block_", "twice_", "two globals are named 'twice_'");
  }

  @Test
  void refusesOperandsThatAnOperationCannotTake() {
    String sum = "BINARY type=I32 line=3 operator=ADD left=1 right=1 licence=NO_OVERFLOW";
    assertRefused(sum, "CONVERT type=I32 method=FLOOR operand=1", "does not fit");
    assertRefused(sum, "CONVERT type=I32 method=BITS operand=1", "does not fit");
    assertRefused(sum, "MATH type=I32 function=SQRT operands=1", "does not fit");
  }

  @Test
  void refusesImpossibleLayoutsAndDebugInformation() {
    String signature = "2 SIGNATURE result=1 parameters=1\n";
    String record = "3 MEMBER offset=8 type=I32\n4 RECORD bytes=8 alignment=4 members=3\n";
    assertRefused(signature, signature + record, "IlmInterface 4 has the wrong type or layout");
    assertRefusedWith("table IlmScope\n1 BLOCK", "does not lie in an earlier one");
    assertRefusedWith("table IlmDebugType\n1 ARRAY element=1", "has no earlier element type");
    assertRefusedWith("table IlmDebugType\n1 STRING\n2 DESCRIBED element=1 rank=99", "rank");
  }

  private static void assertRefusedWith(String table, String expected) {
    assertRefused("\nend\n", table + "\nend\n", expected);
  }

  private static void assertRefused(String sound, String damaged, String expected) {
    String text = VERSION_1.replace(sound, damaged);
    String message = assertThrows(IlmFormatException.class, () -> IlmText.read(text)).getMessage();
    assertTrue(message.contains(expected), message);
  }
}
