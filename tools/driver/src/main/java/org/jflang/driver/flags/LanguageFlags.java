package org.jflang.driver.flags;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jflang.shared.options.ByteOrder;
import org.jflang.shared.options.InitialReal;
import org.jflang.shared.options.OpenMpVersion;
import org.jflang.shared.options.Switch;

/** The flags that change what a program means. */
final class LanguageFlags {
  private static final int LARGEST_BYTE = 255;

  private LanguageFlags() {}

  static void declare(FlagTable table) {
    kinds(table);
    semantics(table);
    storage(table);
    initialValues(table);
    CheckFlags.declare(table);
    binaryInterface(table);
  }

  private static void kinds(FlagTable table) {
    table.section("Default kinds");
    table.flag(
        "-r8|-fdefault-real-8|-Mr8",
        "REAL, COMPLEX and their constants are double precision, which keeps its 8 bytes.",
        c -> c.settings.setRealKinds(8, 8));
    table.flag(
        "-r4|-fno-default-real-8|-Mnor8",
        "REAL takes 4 bytes (default).",
        c -> c.settings.setRealKinds(4, 8));
    table.flag(
        "-fdefault-real-10",
        "REAL has kind 10, and DOUBLE PRECISION kind 16.",
        c -> c.settings.setRealKinds(10, 16));
    table.flag(
        "-fdefault-real-16",
        "REAL and DOUBLE PRECISION have kind 16.",
        c -> c.settings.setRealKinds(16, 16));
    table.value(
        "-fdefault-double-8",
        Flag.Timing.LATE,
        "DOUBLE PRECISION keeps its 8 bytes, whatever the kind of REAL.",
        (c, use) -> c.settings.doubleKind = 8);
    table.flag(
        "-i8|-fdefault-integer-8",
        "INTEGER and LOGICAL take 8 bytes.",
        c -> c.settings.integerKind = 8);
    table.flag(
        "-i4|-fno-default-integer-8",
        "INTEGER and LOGICAL take 4 bytes (default).",
        c -> c.settings.integerKind = 4);
    table.flag("-i2", "INTEGER and LOGICAL take 2 bytes.", c -> c.settings.integerKind = 2);
  }

  private static void semantics(FlagTable table) {
    table.section("Language");
    table.turnsOn(
        Switch.IMPLICIT_NONE, "-fimplicit-none|-Mdclchk", "Every name must be given a type.");
    table.turnsOff(
        Switch.IMPLICIT_NONE,
        "-fno-implicit-none|-Mnodclchk",
        "Implicit typing applies (default).");
    table.turnsOn(
        Switch.PRIVATE_BY_DEFAULT,
        "-fmodule-private",
        "A module exports only what it makes PUBLIC.");
    table.turnsOff(Switch.PRIVATE_BY_DEFAULT, "-fno-module-private", "It exports all (default).");
    table.turnsOn(
        Switch.IMPLICIT_NONE_EXTERNAL,
        "-fimplicit-none-ext",
        "Every external procedure must be declared.");
    table.value(
        "-Mallocatable=<year>",
        "Assignment reallocates an allocatable variable (03, the default), or does not (95).",
        (c, use) ->
            c.settings.set(Switch.REALLOCATE_ON_ASSIGNMENT, use.oneOf("03", "95").equals("03")));
    table.turnsOn(Switch.REALLOCATE_ON_ASSIGNMENT, "-frealloc-lhs", "As -Mallocatable=03.");
    table.turnsOff(Switch.REALLOCATE_ON_ASSIGNMENT, "-fno-realloc-lhs", "As -Mallocatable=95.");
    table.turnsOff(
        Switch.TRUE_IS_MINUS_ONE,
        "-Munixlogical",
        ".TRUE. is 1, and every value but 0 is true (default of jflang).");
    table.turnsOn(
        Switch.TRUE_IS_MINUS_ONE,
        "-Mnounixlogical",
        ".TRUE. is -1, and odd values are true (default of flang).");
    table.turnsOn(
        Switch.STOP_MESSAGE,
        "-fstop-message",
        "A bare STOP prints FORTRAN STOP (default of flang).");
    table.turnsOff(
        Switch.STOP_MESSAGE, "-fno-stop-message", "A bare STOP is silent (default of jflang).");
    table.turnsOn(Switch.UNSIGNED, "-funsigned", "Allow the type UNSIGNED.");
    table.turnsOff(Switch.UNSIGNED, "-fno-unsigned", "Do not (default).");
    table.turnsOn(
        Switch.SHORT_INFINITY,
        "-fshort-infinity",
        "A format writes Inf, whatever the width (default of flang).");
    table.turnsOff(
        Switch.SHORT_INFINITY,
        "-fno-short-infinity",
        "A format writes Infinity where it fits (default of jflang).");
    table.turnsOn(
        Switch.CLASSIC_LIST_OUTPUT,
        "-fclassic-list-output",
        "List-directed and namelist output has Classic Flang's layout (default of flang).");
    table.turnsOff(
        Switch.CLASSIC_LIST_OUTPUT,
        "-fno-classic-list-output",
        "It has gfortran's layout, and reads back exactly (default of jflang).");
    table.turnsOn(
        Switch.CLASSIC_ERROR_STATUS,
        "-fclassic-error-status",
        "A run-time error exits with 127 (default of flang).");
    table.turnsOff(
        Switch.CLASSIC_ERROR_STATUS,
        "-fno-classic-error-status",
        "A run-time error exits with 2 (default of jflang).");
    table.turnsOn(
        Switch.PERMISSIVE,
        "-fpermissive",
        "Only warn of the mistakes that Classic Flang forgives (default of flang).");
    table.turnsOff(
        Switch.PERMISSIVE, "-fno-permissive", "Refuse those mistakes (default of jflang).");
    table.flag(
        "-Mbyteswapio|-byteswapio",
        "Unformatted I/O uses the opposite byte order. Give it to the main program.",
        c -> c.settings.builder.byteOrder(ByteOrder.SWAP));
    table.value(
        "-fconvert=<order>",
        "Likewise, by name: native, swap, big-endian or little-endian.",
        (c, use) -> c.settings.builder.byteOrder(use.constant(ByteOrder.class)));
    table.turnsOn(
        Switch.WRAPPING_INTEGERS,
        "-fwrapv",
        "Subscripts, bounds and DO variables wrap round on overflow, as other integers do.");
    table.turnsOff(Switch.WRAPPING_INTEGERS, "-fno-wrapv", "They never overflow (default).");
    table.turnsOn(
        Switch.OPENMP,
        "-mp|-fopenmp|-fopenmp=libomp",
        "Compile OpenMP directives and !$ lines, define _OPENMP, and link libomp.");
    table.turnsOn(
        Switch.PARALLEL_CONCURRENT,
        "-stdpar=multicore",
        "Run DO CONCURRENT on OpenMP's threads, and link libomp.");
    table.value(
        "-fopenmp-version=<n>",
        "Refuse the directives and clauses that came after OpenMP 45, 50, 51 or 52 (default), and set _OPENMP to match.",
        (c, use) -> c.settings.builder.openMpVersion(openMpVersion(use)));
    table.turnsOff(Switch.OPENMP, "-nomp|-fno-openmp", "They are comments (default).");
  }

  private static void storage(FlagTable table) {
    table.section("Storage");
    table.turnsOn(
        Switch.SAVE_LOCALS,
        "-Msave|-fno-automatic",
        "Every local variable outside RECURSIVE procedures is saved.");
    table.turnsOff(Switch.SAVE_LOCALS, "-Mnosave|-fautomatic", "Only SAVE saves (default).");
    table.turnsOn(
        Switch.RECURSIVE,
        "-Mrecursive|-Mreentrant|-frecursive",
        "Every call has local variables of its own.");
    table.turnsOff(
        Switch.RECURSIVE,
        "-Mnorecursive|-Mnoreentrant|-fno-recursive",
        "Cancel -Mrecursive (default).");
    table.turnsOn(
        Switch.STATIC_LOCAL_ARRAYS,
        "-fstatic-local-arrays",
        "Local arrays outside RECURSIVE, PURE and OpenMP code are static (default of flang).");
    table.turnsOff(
        Switch.STATIC_LOCAL_ARRAYS,
        "-fno-static-local-arrays",
        "They exist per call, large ones on the heap (default of jflang).");
    table.turnsOn(
        Switch.STACK_ARRAYS,
        "-Mstack_arrays|-fstack-arrays",
        "Large local arrays, and automatic ones outside BLOCK, go on the stack.");
    table.turnsOff(
        Switch.STACK_ARRAYS,
        "-Mnostack_arrays|-fno-stack-arrays",
        "They go on the heap (default).");
    table.turnsOn(
        Switch.CACHE_ALIGN, "-Mcache_align", "Large static objects start on a cache line.");
    table.turnsOff(Switch.CACHE_ALIGN, "-Mnocache_align", "Cancel -Mcache_align (default).");
    table.turnsOn(
        Switch.WRITABLE_CONSTANTS,
        "-Mwritable-constants",
        "Constants lie in writable memory, for code that assigns to such an argument.");
  }

  private static void initialValues(FlagTable table) {
    table.section("Initial values of local variables");
    table.flag(
        "-finit-local-zero",
        "Numbers and characters start as zero, and logicals as false.",
        c -> {
          c.settings.initialInteger = c.settings.initialInteger.or(() -> Optional.of(0L));
          c.settings.initialReal = c.settings.initialReal.or(() -> Optional.of(InitialReal.ZERO));
          c.settings.initialLogical = c.settings.initialLogical.or(() -> Optional.of(false));
          c.settings.initialCharacter = c.settings.initialCharacter.or(() -> Optional.of(0));
        });
    table.flag(
        "-fno-init-local-zero",
        "Undo the flags of this kind that stand before it.",
        c -> {
          c.settings.initialInteger = Optional.empty();
          c.settings.initialReal = Optional.empty();
          c.settings.initialLogical = Optional.empty();
          c.settings.initialCharacter = Optional.empty();
        });
    table.turnsOn(
        Switch.PRESET_COMPONENTS,
        "-finit-derived",
        "These flags hold for the components that have no default, too.");
    table.value(
        "-finit-integer=<n>",
        "The value of integers.",
        (c, use) -> c.settings.initialInteger = Optional.of(initialInteger(use)));
    table.value(
        "-finit-real=<value>",
        "The value of reals and of both parts of complexes: zero, inf, -inf, nan or snan.",
        (c, use) -> c.settings.initialReal = Optional.of(initialReal(use)));
    table.value(
        "-finit-logical=<value>",
        "The value of logicals: true or false.",
        (c, use) -> c.settings.initialLogical = Optional.of(initialLogical(use)));
    table.value(
        "-finit-character=<code>",
        "The code of each character of strings.",
        (c, use) -> c.settings.initialCharacter = Optional.of(initialCharacter(use)));
  }

  static long initialInteger(Use use) {
    return use.longNumber(Long.MIN_VALUE, Long.MAX_VALUE);
  }

  static InitialReal initialReal(Use use) {
    List<String> spellings = Stream.of(InitialReal.values()).map(InitialReal::spelling).toList();
    return InitialReal.values()[spellings.indexOf(use.oneOf(spellings.toArray(String[]::new)))];
  }

  static boolean initialLogical(Use use) {
    return use.oneOf("true", "false").equals("true");
  }

  static OpenMpVersion openMpVersion(Use use) {
    String[] numbers =
        Stream.of(OpenMpVersion.values())
            .map(version -> Integer.toString(version.code()))
            .toArray(String[]::new);
    return OpenMpVersion.valueOf("V" + use.oneOf(numbers));
  }

  static int initialCharacter(Use use) {
    return use.number(0, LARGEST_BYTE);
  }

  private static void binaryInterface(FlagTable table) {
    table.section("External names");
    table.turnsOn(Switch.UNDERSCORE, "-funderscoring", "They end with an underscore (default).");
    table.turnsOff(Switch.UNDERSCORE, "-fno-underscoring", "They end with no underscore.");
    table.turnsOn(
        Switch.SECOND_UNDERSCORE,
        "-fsecond-underscore|-Msecond_underscore",
        "Names that hold an underscore end with two.");
    table.turnsOff(
        Switch.SECOND_UNDERSCORE,
        "-fno-second-underscore|-Mnosecond_underscore",
        "They end with one (default).");
    table.turnsOn(
        Switch.VARIADIC_CALLS, "-Mvarargs", "Call external procedures as variadic C functions.");
    table.turnsOn(
        Switch.CLASSIC_MODULE_ALIASES,
        "-fclassic-module-aliases",
        "A module procedure also has the weak name module_name_ (default of flang).");
    table.turnsOff(
        Switch.CLASSIC_MODULE_ALIASES,
        "-fno-classic-module-aliases",
        "It has only its own name (default of jflang).");
  }
}
