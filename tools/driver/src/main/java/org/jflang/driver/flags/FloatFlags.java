package org.jflang.driver.flags;

import java.util.List;
import java.util.Set;
import org.jflang.shared.options.Switch;
import org.jflang.shared.options.Trap;

/** The flags that govern real arithmetic. */
final class FloatFlags {
  static final String DEFAULT_VECTOR_LIBRARY = "libmvec";

  private FloatFlags() {}

  static void declare(FlagTable table) {
    table.section("Floating point");
    liberties(table);
    models(table);
    environment(table);
  }

  private static void models(FlagTable table) {
    table.flag(
        "-funsafe-math-optimizations",
        "As -ffast-math, but allow for NaN and infinity.",
        c -> c.settings.setUnsafeMath(true));
    table.flag("-fno-unsafe-math-optimizations", "Undo it.", c -> c.settings.setUnsafeMath(false));
    table.turnsOn(Switch.RECIPROCAL_MATH, "-freciprocal-math", "Multiply by reciprocals.");
    table.flag(
        "-fno-reciprocal-math|-fno-approx-func",
        "Allow neither reciprocals nor less exact library functions.",
        c -> {
          c.settings.set(Switch.RECIPROCAL_MATH, false);
          c.settings.set(Switch.APPROXIMATE_MATH, false);
        });
    table.value(
        "-ffp-model=<model>",
        "precise (default); strict, as -Kieee -Mnofma -frounding-math; fast, as"
            + " -funsafe-math-optimizations; or aggressive, as -ffast-math.",
        FloatFlags::model);
    table.value(
        "-fveclib=<library>",
        "The vector functions that loops call: libmvec (default), none, or those of AMDLIBM, SVML,"
            + " ArmPL, SLEEF or MASSV, which the link must name.",
        (c, use) ->
            c.vectorLibrary =
                use.value().equals("LIBMVEC")
                    ? DEFAULT_VECTOR_LIBRARY
                    : use.oneOf("libmvec", "none", "AMDLIBM", "SVML", "ArmPL", "SLEEF", "MASSV"));
    table.conclude(FloatFlags::chooseVectorLibrary);
  }

  private static void model(Invocation invocation, Use use) {
    String model = use.oneOf("precise", "strict", "fast", "aggressive");
    Settings settings = invocation.settings;
    boolean strict = model.equals("strict");
    settings.setFastMath(model.equals("aggressive"));
    settings.setUnsafeMath(model.equals("aggressive") || model.equals("fast"));
    settings.setFusion(!strict);
    settings.set(Switch.STRICT_FLOAT, strict);
    if (strict) {
      settings.setSameBits(true);
    }
  }

  private static void chooseVectorLibrary(Invocation invocation) {
    if (invocation.vectorLibrary.equals("none")) {
      invocation.settings.set(Switch.SCALAR_LIBRARY, true);
    } else if (!invocation.vectorLibrary.equals(DEFAULT_VECTOR_LIBRARY)) {
      invocation.settings.set(Switch.FOREIGN_VECTOR_LIBRARY, true);
    }
  }

  private static void liberties(FlagTable table) {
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
  }

  private static void environment(FlagTable table) {
    table.turnsOn(
        Switch.STRICT_FLOAT,
        "-frounding-math|-ftrapping-math|-fsignaling-nans",
        "Compute each operation as the program runs, with its exceptions and the rounding mode.");
    table.value(
        "-ffp-exception-behavior=<mode>",
        "Likewise (strict, maytrap), or not (ignore, the default).",
        (c, use) ->
            c.settings.set(
                Switch.STRICT_FLOAT, !use.oneOf("strict", "maytrap", "ignore").equals("ignore")));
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
        FloatFlags::trapsOfPgi);
  }

  private static void trapsOfPgi(Invocation invocation, Use use) {
    Set<Trap> traps = invocation.settings.traps;
    for (String name :
        use.itemsOf(
            List.of("fp", "inv", "divz", "ovf", "unf", "inexact", "denorm", "align", "none"))) {
      switch (name) {
        case "fp" -> traps.addAll(List.of(Trap.INVALID, Trap.ZERO, Trap.OVERFLOW));
        case "inv" -> traps.add(Trap.INVALID);
        case "divz" -> traps.add(Trap.ZERO);
        case "ovf" -> traps.add(Trap.OVERFLOW);
        case "unf" -> traps.add(Trap.UNDERFLOW);
        case "inexact" -> traps.add(Trap.INEXACT);
        case "denorm" -> traps.add(Trap.DENORMAL);
        case "align" -> {} // PGI ignores it too
        default -> traps.clear();
      }
    }
  }
}
