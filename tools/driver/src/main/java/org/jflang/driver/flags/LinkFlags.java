package org.jflang.driver.flags;

/** The flags of the link. */
final class LinkFlags {
  private LinkFlags() {}

  static void declare(FlagTable table) {
    table.section("Linking");
    inPlace(table, "-l<name>|-l <name>", "Link a library.");
    toClang(table, "-L<dir>|-L <dir>", "Search a directory for libraries.");
    inPlace(
        table,
        "-Wl,<words>|-Xlinker <word>|-rpath <dir>|-z <keyword>|-u <symbol>|-T <script>",
        "Given to the linker, in their place among the files.");
    table.flag(
        "-shared",
        "Make a shared library.",
        c -> {
          c.shared = true;
          c.linkFlags.add("-shared");
        });
    table.value(
        "-static|-static-pie",
        "Link every library statically.",
        (c, use) -> {
          c.staticRuntime = true;
          c.linkFlags.addAll(use.words());
        });
    table.flag(
        "-static-flang-libs|-static-libflangrt|-static-libgfortran|-Bstatic_pgi",
        "Link the Fortran runtime statically.",
        c -> c.staticRuntime = true);
    table.flag(
        "-fcoarray=mpi",
        "Link a program whose images are MPI ranks; start it with mpirun.",
        c -> c.imagesOnMpi = true);
    table.flag(
        "-fcoarray=single|-fcoarray=none",
        "Link a program of one image (default).",
        c -> c.imagesOnMpi = false);
    table.flag("-static-openmp", "Link libomp statically.", c -> c.staticOpenMp = true);
    table.flag(
        "-no-flang-libs|-noFlangLibs", "Link no Fortran library.", c -> c.linkRuntime = false);
    table.value(
        "-nostdlib|-nodefaultlibs|-r",
        "Link neither the Fortran nor the C libraries; -r makes an object of objects.",
        (c, use) -> {
          c.linkRuntime = false;
          c.linkFlags.addAll(use.words());
        });
    table.flag(
        "-Mnomain|-fno-fortran-main",
        "Do not link libflangmain, which holds main.",
        c -> c.linkMain = false);
    toClang(
        table,
        "-pie|-no-pie|-rdynamic|-s|-nostartfiles|-static-libgcc|-shared-libgcc|-fuse-ld=<linker>"
            + "|--ld-path=<file>|-rtlib=<library>|--rtlib=<library>",
        "Given to clang when it links.");
    table.value(
        "-pthread",
        "Compile C files for threads, and link the thread library.",
        (c, use) -> {
          c.cFlags.addAll(use.words());
          c.linkFlags.addAll(use.words());
        });
  }

  private static void inPlace(FlagTable table, String synopses, String description) {
    table.value(
        synopses,
        description,
        (c, use) -> use.words().forEach(w -> c.inputs.add(new Input(w, Language.LINKER_FLAG))));
  }

  private static void toClang(FlagTable table, String synopses, String description) {
    table.value(synopses, description, (c, use) -> c.linkFlags.addAll(use.words()));
  }
}
