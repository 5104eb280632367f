package org.jflang.driver.flags;

/** Other compilers' flags that have no work to do here, and those that are refused. */
final class OtherFlags {
  static final String NO_OFFLOADING = "offloading to devices is not implemented";

  private OtherFlags() {}

  static void declare(FlagTable table) {
    forC(table);
    HarmlessFlags.declare(table);
    unsupported(table);
    refused(table);
  }

  private static void forC(FlagTable table) {
    table.section("For C files only");

    table.value(
        "-fvisibility=<kind>|-fno-plt|-fexceptions|-fno-exceptions|-fasynchronous-unwind-tables"
            + "|-funwind-tables|-fcommon|-fno-common|-fno-math-errno|-include <file>"
            + "|-fmath-errno|-fno-builtin|-fno-builtin-<name>|-fsigned-char|-funsigned-char"
            + "|-fmacro-prefix-map=<old=new>|-fsingle-precision-constant"
            + "|-fplt|-fno-unwind-tables|-fno-asynchronous-unwind-tables|-fvisibility-inlines-hidden",
        "Given to clang for C files. Fortran code is the same with or without them.",
        (c, use) -> c.cFlags.addAll(use.words()));
  }

  private static void unsupported(FlagTable table) {
    table.section("Ignored with a warning");
    table.value(
        "-Mipa<options>|-Minline<options>",
        "They draw a warning. LLVM inlines from -O1 on, and across files with -flto.",
        (c, use) -> c.settings.warnings.add("'" + use.written() + "' is unsupported and ignored"));
  }

  private static void refused(FlagTable table) {
    table.section("Refused, since ignoring them would change the program");
    table.refused("-ff2c", "f2c's calling convention is not implemented");
    table.refused(
        "-Mupcase|-Mnames=uppercase|-Mdollar<character>", "names are always spelt in one way");
    table.refused(
        "-freal-4-real-<kind>|-freal-8-real-<kind>|-finteger-4-integer-8",
        "explicit kinds cannot be changed; -r8 and -i8 change the default ones");
    table.refused(
        "-frecord-marker=<bytes>|-fmax-subrecord-length=<bytes>",
        "record markers always have 4 bytes, and split a record at 2 GiB");
    table.refused(
        "-fno-sign-zero", "set FORTRANOPT=no_minus_zero to print negative zero without its sign");
    table.refused(
        "-fpack-derived|-fno-align-commons|-fshort-enums|-fno-pad-source",
        "the layout of data and the reading of source cannot be changed in this way");

    table.refused("-fcoarray=<library>", "for several images, link with -fcoarray=mpi");
    table.refused(
        "-fopenacc|-acc|-acc=<targets>|-ta=<target>|-gpu=<options>|-cuda|-cudalib<libraries>|-Mcudalib<libraries>|-Mcuda|-Mcuda=<options>"
            + "|-stdpar|-stdpar=gpu|-fopenmp-targets=<triples>|--offload-arch=<processor>"
            + "|-fdo-concurrent-to-openmp=device",
        NO_OFFLOADING);
    table.refused(
        "-fdisable-real-<kind>|-fdisable-integer-<kind>", "a target always has all of its kinds");
    table.refused("-Monetrip", "a DO loop may always have no trips");
    table.refused("-Mr8intrinsics", "CMPLX and REAL keep the default kind, which -r8 changes");
    table.refused("-Mdefaultunit", "the unit * is always unit 5 or 6");
    table.refused("-flarge-sizes", "SIZE and its kin give the default kind, unless KIND= is given");
    table.refused("-fexternal-blas64", "MATMUL calls a BLAS with integers of 4 bytes");
    table.refused(
        "-mbig-endian|-Mnodalign|-fpack-struct|-fpcc-struct-return|-freg-struct-return",
        "data and calls follow the target's usual conventions");
  }
}
