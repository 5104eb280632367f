package org.jflang.driver.flags;

import java.util.List;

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
    forLinker(table);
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
    table.flag(
        "-shared-libflangrt",
        "Link the Fortran runtime as a shared library (default).",
        c -> c.staticRuntime = false);
    table.flag(
        "-fno-rtlib-add-rpath|-Mnorpath",
        "Give the program no run path to the runtime.",
        c -> c.addsRunPath = false);
    table.flag("-frtlib-add-rpath|-Mrpath", "Give it one (default).", c -> c.addsRunPath = true);
    table.value(
        "-armpl|-armpl=<options>",
        "Link Arm Performance Libraries: lp64 (default) or ilp64, sequential or parallel.",
        LinkFlags::armLibraries);
    table.flag(
        "-c++libs|-pgc++libs", "Link the C++ library.", c -> c.lastLibraries.add("-lstdc++"));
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
            + "|--ld-path=<file>|-rtlib=<library>|--rtlib=<library>"
            + "|--unwindlib=<library>|-unwindlib=<library>|-static-libstdc++|-stdlib=<library>",
        "Given to clang when it links.");
    table.value(
        "-pthread",
        "Compile C files for threads, and link the thread library.",
        (c, use) -> {
          c.cFlags.addAll(use.words());
          c.linkFlags.addAll(use.words());
        });
  }

  /** A libtool that does not know the compiler leaves out the -Wl, before the linker's flags. */
  private static void forLinker(FlagTable table) {
    table.value(
        "-soname <name>|-version-script <file>|-retain-symbols-file <file>|--whole-archive"
            + "|--no-whole-archive|--export-dynamic|-export-dynamic|--as-needed|--no-as-needed"
            + "|--start-group|--end-group|-Bsymbolic",
        "Likewise.",
        (c, use) -> use.words().forEach(word -> addLinkerWord(c, word)));
    table.flag(
        "-Bstatic",
        "The libraries that follow are static, and so are all unless -Bdynamic follows.",
        c -> {
          table.apply("-static", c);
          addLinkerWord(c, "-Bstatic");
        });
    table.flag(
        "-Bdynamic",
        "The libraries that follow may be shared (default).",
        c -> {
          c.staticRuntime &= !c.linkFlags.removeIf("-static"::equals);
          addLinkerWord(c, "-Bdynamic");
        });
    table.value(
        "-Wl,-mllvm <-Wl,option>|-Wl,-mllvm,<option>|-Wl,-mllvm=<option>",
        "An option for LLVM under -flto, with any linker.",
        (c, use) -> {
          List<String> items = use.with(use.value().replaceFirst("^-Wl,", "")).items();
          c.linkTimeLlvmOptions.add(items.get(0));
          if (items.size() > 1) {
            table.apply("-Wl," + String.join(",", items.subList(1, items.size())), c);
          }
        });
  }

  private static void addLinkerWord(Invocation invocation, String word) {
    invocation.inputs.add(new Input("-Xlinker", Language.LINKER_FLAG));
    invocation.inputs.add(new Input(word, Language.LINKER_FLAG));
  }

  private static void armLibraries(Invocation invocation, Use use) {
    List<String> options =
        use.value().isEmpty()
            ? List.of()
            : use.itemsOf(List.of("lp64", "ilp64", "sequential", "parallel", "sve"));
    invocation.lastLibraries.add(
        "-larmpl_"
            + (options.contains("ilp64") ? "ilp64" : "lp64")
            + (options.contains("parallel") ? "_mp" : ""));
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
