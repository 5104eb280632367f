package org.jflang.driver.flags;

import java.util.List;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.Switch;
import org.jflang.shared.target.Target;

/** The flags that govern the code that is made. */
final class CodeFlags {
  private CodeFlags() {}

  static void declare(FlagTable table) {
    optimization(table);
    TuningFlags.declare(table);
    FloatFlags.declare(table);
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
        "-Mconcur|-Mconcur=<options>",
        "Run large loops with independent trips on OpenMP's threads, at -O2 or above. With assoc, those that add up reals too; with noaltcode, small ones.",
        CodeFlags::parallelize);
    table.turnsOff(Switch.AUTO_PARALLEL, "-Mnoconcur", "Do not (default).");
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
    table.turnsOff(
        Switch.NO_INLINE, "-finline|-finline-functions", "Inline from -O1 on (default).");
    vectors(table);
    table.turnsOn(
        Switch.DUMMIES_MAY_ALIAS,
        "-ffunc-args-alias",
        "A procedure may change what it has been passed twice, as if every dummy were a TARGET.");
    table.turnsOff(Switch.DUMMIES_MAY_ALIAS, "-fno-func-args-alias", "It does not (default).");
    table.value(
        "-mllvm <option>|-mllvm=<option>",
        "An option for LLVM. One that only a vendor's LLVM has draws a warning.",
        (c, use) -> c.llvmOptions.add(use.value()));
    table.value(
        "-Xclang <option>|-Rpass<rest>|-Wa,<options>|-Xassembler <option>|-ffunction-sections"
            + "|-fdata-sections|-fno-function-sections|-fno-data-sections|-fverbose-asm"
            + "|-fno-integrated-as|-fpass-plugin=<library>|-fprofile-update=<method>",
        "Given to clang when it makes code.",
        (c, use) -> c.backendFlags.addAll(use.words()));
  }

  private static void vectors(FlagTable table) {
    List<String> neither = List.of("-fno-vectorize", "-fno-slp-vectorize");
    table.flag(
        "-fno-vectorize|-fno-tree-vectorize|-Mnovect",
        "Do not vectorise.",
        c -> c.backendFlags.addAll(neither));
    table.flag(
        "-fno-tree-loop-vectorize",
        "Do not vectorise loops.",
        c -> c.backendFlags.add("-fno-vectorize"));
    table.flag(
        "-fno-slp-vectorize|-fno-tree-slp-vectorize",
        "Do not vectorise runs of statements.",
        c -> c.backendFlags.add("-fno-slp-vectorize"));
    table.flag(
        "-fvectorize|-ftree-vectorize|-Mvect",
        "Vectorise from -O2 on (default).",
        c -> c.backendFlags.removeAll(neither));
    table.value(
        "-Mvect=<options>",
        "Likewise, but not with nosimd or nosse; noassoc keeps the order of reductions. The rest only tune.",
        (c, use) -> {
          c.backendFlags.removeAll(neither);
          if (use.items().contains("nosimd") || use.items().contains("nosse")) {
            c.backendFlags.addAll(neither);
          }
          if (use.items().contains("noassoc")) {
            c.settings.setReassociation(false);
          }
        });
  }

  private static void level(
      FlagTable table, String synopses, int level, String clangFlag, String description) {
    table.flag(synopses, description, c -> setLevel(c, level, clangFlag));
  }

  /** PGI's other options only tune. */
  private static void parallelize(Invocation invocation, Use options) {
    invocation.settings.set(Switch.AUTO_PARALLEL, true);
    invocation.settings.set(Switch.PARALLEL_REDUCTIONS, options.items().contains("assoc"));
    invocation.settings.set(Switch.PARALLEL_AT_ANY_SIZE, options.items().contains("noaltcode"));
    if (invocation.settings.optimizationLevel < 2) {
      setLevel(invocation, 2, "-O2");
    }
  }

  private static void setLevel(Invocation invocation, int level, String clangFlag) {
    invocation.settings.optimizationLevel = level;
    invocation.optimizationFlag = clangFlag;
    invocation.settings.set(Switch.OPTIMIZE_SIZE, !clangFlag.equals("-O" + level));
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
        "-march=<cpu>|-mtune=<cpu>|-m<feature>",
        "The processor and its features, as clang names them: -march=native, -mavx2.",
        (c, use) -> c.machineFlags.addAll(use.words()));
    ProcessorFlags.declare(table);
    table.value(
        "-mcmodel=<model>",
        "The code model; medium allows more than 2 GiB of static data.",
        (c, use) -> c.backendFlags.addAll(use.words()));
    table.turnsOn(
        Switch.PIC,
        "-fPIC|-fpic|-KPIC",
        "Make code for a shared library (default with -shared, and of jflang -c).");
    table.conclude(CodeFlags::chooseRelocation);
    table.turnsOff(
        Switch.PIC,
        "-fPIE|-fpie|-fno-PIC|-fno-pic|-fno-PIE|-fno-pie",
        "Make code for an executable, position-independent or not (default).");
    table.value(
        "--sysroot=<dir>|--sysroot <dir>|--gcc-toolchain=<dir>|--gcc-install-dir=<dir>|-B<dir>"
            + "|-B <dir>|-isysroot <dir>|--gcc-triple=<triple>",
        "Where clang finds the target's libraries and tools.",
        (c, use) -> c.targetFlags.addAll(use.words()));
  }

  /**
   * Older CMakes know no -fPIC for LLVM Flang, so an object of jflang is fit for a shared library
   * unless it goes straight into a program.
   */
  private static void chooseRelocation(Invocation invocation) {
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
