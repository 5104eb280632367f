package org.jflang.driver.flags;

/** Other compilers' flags that have no work to do here, and those that are refused. */
final class OtherFlags {
  private OtherFlags() {}

  static void declare(FlagTable table) {
    forC(table);
    harmless(table);
    refused(table);
  }

  private static void forC(FlagTable table) {
    table.section("For C files only");

    table.value(
        "-fvisibility=<kind>|-fno-plt|-fexceptions|-fno-exceptions|-fasynchronous-unwind-tables"
            + "|-funwind-tables|-fcommon|-fno-common|-fno-math-errno|-include <file>",
        "Given to clang for C files. Fortran code is the same with or without them.",
        (c, use) -> c.cFlags.addAll(use.words()));
  }

  private static void harmless(FlagTable table) {
    table.section("Accepted, and harmless to ignore");
    table.value(
        "-Mipa<options>|-Minline<options>",
        "They draw a warning. LLVM inlines from -O1 on, and across files with -flto.",
        (c, use) -> c.settings.warnings.add("'" + use.written() + "' is unsupported and ignored"));
    table.ignored(
        "-Mnoipa|-Mvect<options>|-Mfprelaxed|-Mnofprelaxed|-Mstride0|-Mnostride0"
            + "|-fvectorize|-ftree-vectorize|-finline-functions|-funroll-all-loops"
            + "|-ffrontend-optimize|-fno-frontend-optimize|-faggressive-function-elimination"
            + "|-fblas-matmul-limit=<n>|-finline-matmul-limit=<n>|-frepack-arrays"
            + "|-fno-repack-arrays|-fno-protect-parens|-fno-trapping-math|-fopenmp-simd"
            + "|-fmax-stack-var-size=<n>",
        "They only permit or tune optimisations, which -O selects.");
    table.ignored(
        "-ffree-line-length-<n>|-fcray-pointer|-Mcray=pointer|-fdollar-ok|-Mlarge_arrays|-fdec"
            + "|-fdec-structure|-fdec-static|-fall-intrinsics|-fallow-argument-mismatch"
            + "|-fallow-invalid-boz|-fmax-array-constructor=<n>|-fmax-identifier-length=<n>"
            + "|-frange-check|-fno-range-check",
        "They lift limits and allow extensions, which needs no flag here.");
    table.ignored(
        "-fprotect-parens|-fsign-zero|-fno-f2c|-frecord-marker=4"
            + "|-fpad-source|-falign-commons|-Mnoupcase",
        "They ask for what is always so.");
    table.ignored(
        "-pc <bits>", "It sets the precision of the x87 unit, which does not compute REAL.");
    table.ignored(
        "-gpubnames|-Memit-dwarf-common-blocks-name|-fcheck-array-temporaries",
        "They add only to what a debugger or a failing program shows.");
    table.ignored(
        "-pipe|-Qunused-arguments|-fcolor-diagnostics|-fno-color-diagnostics"
            + "|-fdiagnostics-color<when>|-fno-diagnostics-color|-fmessage-length=<n>",
        "They concern only how the compiler runs and how its messages look.");
  }

  private static void refused(FlagTable table) {
    table.section("Refused, since ignoring them would change the program");
    table.refused("-ff2c", "f2c's calling convention is not implemented");
    table.refused("-Mupcase", "names are never case-sensitive");
    table.refused(
        "-freal-4-real-<kind>|-freal-8-real-<kind>|-finteger-4-integer-8",
        "explicit kinds cannot be changed; -r8 and -i8 change the default ones");
    table.refused(
        "-frecord-marker=<bytes>|-fmax-subrecord-length=<bytes>",
        "record markers always have 4 bytes, and split a record at 2 GiB");
    table.refused(
        "-fno-sign-zero", "set FORTRANOPT=no_minus_zero to print negative zero without its sign");
    table.refused(
        "-fpack-derived|-fno-align-commons|-fshort-enums|-fmodule-private|-fno-pad-source",
        "the layout of data and the reading of source cannot be changed in this way");

    table.refused("-fcoarray=<library>", "for several images, link with -fcoarray=mpi");
    table.refused(
        "-fopenacc|-acc|-Mcuda|-fopenmp-targets=<triples>",
        "offloading to devices is not implemented");
  }
}
