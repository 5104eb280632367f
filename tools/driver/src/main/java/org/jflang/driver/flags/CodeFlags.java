package org.jflang.driver.flags;

import java.util.List;
import java.util.Set;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.Switch;
import org.jflang.shared.options.Trap;
import org.jflang.shared.target.Target;

/** The flags that govern the code that is made. */
final class CodeFlags {
  private CodeFlags() {}

  static void declare(FlagTable table) {
    optimization(table);
    TuningFlags.declare(table);
    floatingPoint(table);
    machine(table);
    HardeningFlags.declare(table);
    debugging(table);
  }

  private static void optimization(FlagTable table) {
    table.section("Optimisation");
    level(table, "-O0", 0, "-O0", "Do not optimise (default).");
    level(table, "-O1|-Og", 1, "-O1", "Optimise a little.");
    level(table, "-O2|-O|-fast|-fastsse", 2, "-O2", "Optimise, and vectorise loops.");
    level(table, "-O3|-O4|-O5", 3, "-O3", "Optimise more.");
    level(table, "-Os", 2, "-Os", "Optimise, preferring small code.");
    level(table, "-Oz", 2, "-Oz", "Optimise for size above all.");
    table.flag(
        "-Ofast",
        "As -O3 -ffast-math.",
        c -> {
          setLevel(c, 3, "-O3");
          c.settings.setFastMath(true);
        });
    table.value(
        "-fdisable=<names>",
        "Turn these optimisations off, or all.",
        (c, use) -> c.settings.optimizations.turn(use, false));
    table.value(
        "-fenable=<names>",
        "Turn these optimisations on at any level, or all.",
        (c, use) -> c.settings.optimizations.turn(use, true));
    table.value(
        "-fopt-limit=<n>",
        "Apply optimisations only n times in a file, and say which was the last.",
        (c, use) -> c.settings.optimizations.limit(use));
    table.turnsOff(
        Switch.NO_UNROLL, "-funroll-loops|-Munroll", "Unroll loops from -O2 on (default).");
    table.turnsOn(Switch.NO_UNROLL, "-fno-unroll-loops|-Mnounroll", "Do not unroll loops.");
    table.turnsOn(
        Switch.NO_INLINE, "-Mnoinline|-fno-inline", "Inline only what a directive asks for.");
    table.value(
        "-fno-vectorize|-fno-tree-vectorize|-Mnovect",
        "Do not vectorise.",
        (c, use) -> c.backendFlags.addAll(List.of("-fno-vectorize", "-fno-slp-vectorize")));
    table.value(
        "-mllvm <option>|-Xclang <option>|-Rpass<rest>|-Wa,<options>|-ffunction-sections"
            + "|-fdata-sections",
        "Given to clang when it makes code.",
        (c, use) -> c.backendFlags.addAll(use.words()));
  }

  private static void level(
      FlagTable table, String synopses, int level, String clangFlag, String description) {
    table.flag(synopses, description, c -> setLevel(c, level, clangFlag));
  }

  private static void setLevel(Invocation invocation, int level, String clangFlag) {
    invocation.settings.optimizationLevel = level;
    invocation.optimizationFlag = clangFlag;
    invocation.settings.set(Switch.OPTIMIZE_SIZE, !clangFlag.equals("-O" + level));
  }

  private static void floatingPoint(FlagTable table) {
    table.section("Floating point");
    table.flag(
        "-fno-fast-math", "Keep to IEEE arithmetic (default).", c -> c.settings.setFastMath(false));
    table.flag(
        "-Kieee",
        "Also keep the order of reductions, and the bits of the C library's scalar functions.",
        c -> {
          c.settings.setFastMath(false);
          c.settings.setSameBits(true);
        });
    table.flag(
        "-Knoieee",
        "Undo -Kieee and -ffast-math (default).",
        c -> {
          c.settings.setFastMath(false);
          c.settings.setSameBits(false);
        });
    table.flag(
        "-ffast-math",
        "Reorder operations, approximate, and assume no NaN, infinity or signed zero.",
        c -> c.settings.setFastMath(true));
    table.flag(
        "-frelaxed-math",
        "Allow only reciprocals and less exact library functions.",
        c -> {
          c.settings.setFastMath(false);
          c.settings.set(Switch.APPROXIMATE_MATH, true);
          c.settings.set(Switch.SCALAR_LIBRARY, false);
        });
    table.flag("-fassociative-math", "Reorder operations.", c -> c.settings.setReassociation(true));
    table.flag(
        "-fno-associative-math",
        "Keep their order, even in SUM, MATMUL and the other reductions.",
        c -> c.settings.setReassociation(false));
    table.turnsOn(Switch.NO_SIGNED_ZEROS, "-fno-signed-zeros", "Ignore the sign of zero.");
    table.turnsOff(Switch.NO_SIGNED_ZEROS, "-fsigned-zeros", "Respect it.");
    table.turnsOn(Switch.FINITE_MATH, "-ffinite-math-only", "Assume no NaN or infinity.");
    table.turnsOff(Switch.FINITE_MATH, "-fno-finite-math-only", "Allow for them.");
    table.flag(
        "-Mfma|-fma",
        "Fuse multiplication and addition, from -O1 on (default).",
        c -> c.settings.setFusion(true));
    table.flag("-Mnofma|-nofma", "Never fuse them.", c -> c.settings.setFusion(false));
    table.value(
        "-ffp-contract=<mode>",
        "As -Mfma (fast, on) or -Mnofma (off).",
        (c, use) -> {
          c.settings.setFusion(!use.oneOf("fast", "on", "off").equals("off"));
          c.cFlags.addAll(use.words());
        });
    table.turnsOn(
        Switch.DENORMALS_ARE_ZERO,
        "-Mdaz",
        "Denormal inputs count as zero. Give it to the main program.");
    table.turnsOff(Switch.DENORMALS_ARE_ZERO, "-Mnodaz", "They keep their value (default).");
    table.turnsOn(
        Switch.FLUSH_TO_ZERO,
        "-Mflushz",
        "Denormal results become zero. Give it to the main program.");
    table.turnsOff(Switch.FLUSH_TO_ZERO, "-Mnoflushz", "They are kept (default).");
    table.value(
        "-ffpe-trap=<list>",
        "End the program at these exceptions: invalid, zero, overflow, underflow, inexact,"
            + " denormal; or none. Give it to the main program.",
        (c, use) -> {
          if (use.value().isEmpty() || use.value().equals("none")) {
            c.settings.traps.clear();
          } else {
            c.settings.traps.addAll(use.constants(Trap.class));
          }
        });
    table.value(
        "-ffpe-summary=<list>",
        "STOP warns only of these raised exceptions, named likewise; or all, or none.",
        (c, use) -> c.settings.summarize(use));
    table.value(
        "-Ktrap=<list>",
        "Likewise, by PGI's names: inv, divz, ovf, unf, inexact, denorm; fp for the first three; or none.",
        CodeFlags::trapsOfPgi);
  }

  private static void trapsOfPgi(Invocation invocation, Use use) {
    Set<Trap> traps = invocation.settings.traps;
    for (String name :
        use.itemsOf(List.of("fp", "inv", "divz", "ovf", "unf", "inexact", "denorm", "none"))) {
      switch (name) {
        case "fp" -> traps.addAll(List.of(Trap.INVALID, Trap.ZERO, Trap.OVERFLOW));
        case "inv" -> traps.add(Trap.INVALID);
        case "divz" -> traps.add(Trap.ZERO);
        case "ovf" -> traps.add(Trap.OVERFLOW);
        case "unf" -> traps.add(Trap.UNDERFLOW);
        case "inexact" -> traps.add(Trap.INEXACT);
        case "denorm" -> traps.add(Trap.DENORMAL);
        default -> traps.clear();
      }
    }
  }

  private static void machine(FlagTable table) {
    table.section("Target machine");
    table.value(
        "--target=<triple>|-target <triple>",
        "The machine to make code for.",
        (c, use) -> {
          c.settings.setTarget(use);
          c.targetFlags.addAll(use.words());
        });
    table.value(
        "-m32",
        "Make code for 32-bit x86.",
        (c, use) -> {
          boolean windows = c.settings.target.isWindows();
          c.settings.target = windows ? Target.I386_WINDOWS : Target.I386_LINUX;
          c.targetFlags.add("--target=" + c.settings.target.triple());
        });
    table.flag(
        "-m64",
        "Make 64-bit code, also after -m32.",
        c -> {
          if (c.settings.target == Target.I386_WINDOWS || c.settings.target == Target.I386_LINUX) {
            boolean windows = c.settings.target.isWindows();
            c.settings.target = windows ? Target.X86_64_WINDOWS : Target.X86_64_LINUX;
            c.targetFlags.add("--target=" + c.settings.target.triple());
          }
        });
    table.value(
        "-march=<cpu>|-mcpu=<cpu>|-mtune=<cpu>|-m<feature>",
        "The processor and its features, as clang names them: -march=native, -mavx2.",
        (c, use) -> c.machineFlags.addAll(use.words()));
    table.value(
        "-tp <cpu>|-tp=<cpu>",
        "As -march.",
        (c, use) -> c.machineFlags.add("-march=" + use.value()));
    table.value(
        "-mcmodel=<model>",
        "The code model; medium allows more than 2 GiB of static data.",
        (c, use) -> c.backendFlags.addAll(use.words()));
    table.turnsOn(
        Switch.PIC,
        "-fPIC|-fpic|-KPIC",
        "Make code for a shared library (default with -shared, and of jflang -c).");
    table.turnsOff(
        Switch.PIC,
        "-fPIE|-fpie|-fno-PIC|-fno-pic|-fno-PIE|-fno-pie",
        "Make code for an executable, position-independent or not (default).");
    table.value(
        "--sysroot=<dir>|--sysroot <dir>|--gcc-toolchain=<dir>|--gcc-install-dir=<dir>|-B<dir>"
            + "|-B <dir>",
        "Where clang finds the target's libraries and tools.",
        (c, use) -> c.targetFlags.addAll(use.words()));
  }

  /**
   * Older CMakes know no -fPIC for LLVM Flang, so an object of jflang is fit for a shared library
   * unless it goes straight into a program.
   */
  static void chooseRelocation(Invocation invocation) {
    if (invocation.shared
        || (invocation.goal == Goal.OBJECT
            && invocation.settings.personality() == Personality.STANDARD)) {
      invocation.settings.setByDefault(Switch.PIC, true);
    }
  }

  private static void debugging(FlagTable table) {
    table.section("Debug information");
    table.turnsOn(
        Switch.DEBUG,
        "-g|-g1|-g2|-g3|-ggdb|-ggdb3|-gdwarf|-gopt|-gline-tables-only",
        "Write DWARF 4.");
    table.value(
        "-gdwarf-<version>",
        "Write that version of DWARF, from 2 to 5.",
        (c, use) -> {
          c.settings.set(Switch.DEBUG, true);
          c.settings.builder.dwarfVersion(use.number(2, 5));
        });
    table.turnsOff(Switch.DEBUG, "-g0", "Write none (default).");
    table.value(
        "-fdebug-prefix-map=<old=new>|-ffile-prefix-map=<old=new>",
        "In debug information, paths that start with old start with new instead.",
        (c, use) -> {
          c.settings.mapPrefix(use);
          c.cFlags.addAll(use.words());
        });
    table.turnsOn(
        Switch.BACKTRACE,
        "-fbacktrace|-traceback",
        "A crash or run-time error prints the call stack (default of jflang).");
    table.turnsOff(
        Switch.BACKTRACE, "-fno-backtrace|-notraceback", "It does not (default of flang).");
  }
}
