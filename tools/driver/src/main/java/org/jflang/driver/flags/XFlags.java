package org.jflang.driver.flags;

import java.util.List;
import java.util.function.BiConsumer;
import org.jflang.driver.flags.MessageSettings.Format;
import org.jflang.shared.options.ByteOrder;
import org.jflang.shared.options.Check;
import org.jflang.shared.options.Switch;

/** Classic Flang's numbered switches. Whichever stage is given one, both see its effect. */
final class XFlags {
  /** One bit, and what setting it does. Clearing it does the opposite. */
  record XFlag(int word, int bit, String description, BiConsumer<Settings, Boolean> action) {}

  static final List<XFlag> ALL =
      List.of(
          new XFlag(
              1,
              0x1,
              "Messages start with file, line and column",
              (s, on) -> s.messages.format = on ? Format.NUMBERED : Format.CLASSIC),
          cancels(
              49,
              0x40000000,
              Switch.HIDDEN_COMPLEX_RESULT,
              "Complex results return as in C (default); clear it for Classic's hidden argument"),
          means(54, 0x1, Switch.REALLOCATE_ON_ASSIGNMENT, "As -Mallocatable=03"),
          harmless(54, 0x2, "unit stride is never assumed without a test"),
          means(54, 0x8, Switch.STACK_ARRAYS, "As -Mstack_arrays"),
          means(
              57,
              0x10,
              Switch.QUAD_AS_DOUBLE,
              "REAL*16 and COMPLEX*32 become double precision, with a warning"),
          means(59, 0x2, Switch.IGNORE_DIRECTIVES, "Directives are comments"),
          harmless(59, 0x4, "!$mem lines are hints"),
          harmless(68, 0x1, "bounds and subscripts always have the size of an address"),
          means(
              68,
              0x80,
              Switch.BINDING_WITHOUT_PARENTHESES,
              "A type-bound function may be called without ()"),
          harmless(69, 0x1000, "it selects a way to implement OpenMP atomics"),
          new XFlag(70, 0x2, "As -Mbounds", (s, on) -> s.setCheck(Check.BOUNDS, on)),
          new XFlag(70, 0x4, "As -Mchkptr", (s, on) -> s.setCheck(Check.POINTER, on)),
          cancels(119, 0x1000000, Switch.UNDERSCORE, "As -fno-underscoring"),
          means(119, 0x2000000, Switch.SECOND_UNDERSCORE, "As -fsecond-underscore"),
          new XFlag(
              123,
              0x4000000,
              "The old preprocessor's macros: __PGI and __PGIF90__ in place of __FLANG",
              (s, on) -> s.oldPreprocessor = on),
          new XFlag(124, 0x8, "As -r8", (s, on) -> s.realKind = on ? 8 : 4),
          new XFlag(124, 0x10, "As -i8", (s, on) -> s.integerKind = on ? 8 : 4),
          cancels(124, 0x40, Switch.BACKSLASH_ESCAPES, "As -Mbackslash"),
          harmless(124, 0x80000, "intrinsics follow the kinds of their arguments under -r8"),
          means(
              124,
              0x100000,
              Switch.VERBATIM_COMMENTS,
              "No macro spells the sentinel of a directive"),
          new XFlag(
              125,
              0x2,
              "As -Mbyteswapio",
              (s, on) -> s.builder.byteOrder(on ? ByteOrder.SWAP : ByteOrder.NATIVE)),
          cancels(125, 0x8, Switch.TRUE_IS_MINUS_ONE, "As -Munixlogical"),
          means(125, 0x200, Switch.VARIADIC_CALLS, "Every callee may be a variadic C function"),
          means(125, 0x40000, Switch.SHORT_CHARACTER_LENGTHS, "Character lengths have 32 bits"),
          means(129, 0x2, Switch.FLUSH_TO_ZERO, "As -Mflushz"),
          means(129, 0x4, Switch.DENORMALS_ARE_ZERO, "As -Mdaz"),
          harmless(164, 0x800000, "it selects names in Classic Flang's mathematics library"),
          means(216, 0x8, Switch.NO_SIGNED_ZEROS, "As -fno-signed-zeros"),
          means(216, 0x10, Switch.REASSOCIATE, "As -fassociative-math"));

  private XFlags() {}

  static void apply(Settings settings, int word, int bits, boolean on) {
    int unknown = bits;
    for (XFlag flag : ALL) {
      if (flag.word() == word && (bits & flag.bit()) != 0) {
        flag.action().accept(settings, on);
        unknown &= ~flag.bit();
      }
    }
    if (unknown != 0) {
      settings.warnings.add(
          "xflag " + word + " 0x" + Integer.toHexString(unknown) + " is unknown and ignored");
    }
  }

  private static XFlag means(int word, int bit, Switch setting, String description) {
    return new XFlag(word, bit, description, (settings, on) -> settings.set(setting, on));
  }

  private static XFlag cancels(int word, int bit, Switch setting, String description) {
    return new XFlag(word, bit, description, (settings, on) -> settings.set(setting, !on));
  }

  private static XFlag harmless(int word, int bit, String reason) {
    return new XFlag(word, bit, "No effect: " + reason, (settings, on) -> {});
  }
}
