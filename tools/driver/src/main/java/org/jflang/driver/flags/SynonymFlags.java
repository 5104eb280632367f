package org.jflang.driver.flags;

import java.util.List;

/** Other compilers' spellings of flags that are declared elsewhere. */
final class SynonymFlags {
  private static final List<String> OPENMP_OPTIONS =
      List.of(
          "multicore",
          "gpu",
          "numa",
          "nonuma",
          "align",
          "noalign",
          "allcores",
          "bind",
          "autopar",
          "noautopar",
          "ompt",
          "trace");

  private SynonymFlags() {}

  static void declare(FlagTable table) {
    table.section("Other compilers' spellings");
    table.synonym("-C", "-Mbounds");
    table.synonym("-Mnochkptr", "-fcheck=no-pointer");
    table.synonym(
        "-Mchkstk|-fstack-check|-fstack-check=generic|-fstack-check=specific",
        "-fstack-clash-protection");
    table.synonym("-Mi4|-fdefault-integer-4", "-i4");
    table.synonym("-Mnoi4", "-i2");
    table.synonym("-fdefault-real-4", "-r4");
    table.synonym("-Mnoextend", "-ffixed-line-length-72");
    table.synonym("-Mcpp", "-E");
    table.synonym("-fpreprocessed", "-nocpp");
    table.synonym("-Mnostdinc", "-nostdinc");
    table.synonym(
        "-fintrinsic-modules-path <dir>|-fintrinsic-modules-path=<dir>|-idirafter <dir>",
        "-isystem");
    table.synonym("-iquote <dir>", "-I");
    table.synonym("-Minit-local-zero", "-finit-local-zero");
    table.synonym("-Minit-integer=<n>", "-finit-integer=");
    table.synonym("-Minit-real=<value>", "-finit-real=");
    table.synonym("-Minit-logical=<value>", "-finit-logical=");
    table.synonym("-Minit-derived", "-finit-derived");
    table.synonym("-Mnoopenmp", "-nomp");
    table.synonym("-fopenmp=libiomp5|-fopenmp=libgomp", "-fopenmp");
    table.synonym("-fdo-concurrent-to-openmp=host", "-stdpar=multicore");
    table.synonym("-fno-strict-overflow", "-fwrapv");
    table.synonym("-fstrict-overflow", "-fno-wrapv");
    table.synonym("-fhonor-nans|-fhonor-infinities", "-fno-finite-math-only");
    table.synonym("-ffloat-store", "-Mnofma");
    table.synonym(
        "-fno-rounding-math|-fno-trapping-math|-fno-signaling-nans",
        "-ffp-exception-behavior=ignore");
    table.synonym("-Muniform|-fno-simdmath", "-fveclib=none");
    table.synonym("-Mnouniform|-fsimdmath", "-fveclib=libmvec");
    table.synonym("-fno-inline-functions", "-fno-inline");
    table.synonym("-fargument-alias", "-ffunc-args-alias");
    table.synonym("-fno-stack-check|-fstack-check=no", "-fno-stack-clash-protection");
    table.synonym("-Mtraceback", "-fbacktrace");
    table.synonym("-Mnotraceback", "-fno-backtrace");
    table.synonym("-Mframe", "-fno-omit-frame-pointer");
    table.synonym("-Mnoframe", "-fomit-frame-pointer");
    table.synonym("-Kpic|-Mpic", "-fPIC");
    table.synonym("-Mprof|-Mprof=func|-Mprof=lines|-Mprof=time|-p", "-pg");
    table.synonym("-Minstrument|-Minstrument=functions", "-finstrument-functions");
    table.synonym("-fprofile-instr-generate", "-fprofile-generate");
    table.synonym("-fprofile-instr-use=<path>", "-fprofile-use=");
    table.synonym("-ggdb1|-ggdb2|-glldb|-gfull|-gmlt|-gline-directives-only", "-g");
    table.synonym("-ggdb0|-Mnodwarf", "-g0");
    table.synonym("-Mdwarf<version>", "-gdwarf-");
    table.synonym("-Minform,<level>", "-Minform=");
    table.synonym("-silent", "-w");
    table.synonym("-Wfatal-errors", "-fmax-errors=1");
    table.synonym("-fdiagnostics-plain-output", "-fno-caret-diagnostics");
    table.synonym("-std=f2008ts", "-std=f2018");
    table.synonym("-time", "-ftime-report");
    table.synonym("-dryrun|--dryrun", "-###");
    table.synonym("-save-temps=cwd|-save-temps=obj", "-save-temps");
    table.synonym("-dumpfullversion", "-dumpversion");
    table.synonym("-static-nvidia|-static-arm-libs", "-static-flang-libs");
    table.synonym("-Mnostartup", "-nostartfiles");
    table.synonym("-Mnostdlib", "-nostdlib");
    table.synonym("-R/<path>", "-Wl,-rpath,/");
    table.synonym("-fcoarray", "-fcoarray=single");
    table.value(
        "-mp=<options>",
        "As -mp, with PGI's options, of which only gpu is refused. OMP_PROC_BIND binds threads.",
        (c, use) -> {
          if (use.itemsOf(OPENMP_OPTIONS).contains("gpu")) {
            throw use.unsupported(OtherFlags.NO_OFFLOADING);
          }
          table.apply("-mp", c);
        });
    table.flag(
        "-fhardened",
        "As -fstack-protector-strong -fstack-clash-protection -ftrivial-auto-var-init=zero.",
        c -> {
          table.apply("-fstack-protector-strong", c);
          table.apply("-fstack-clash-protection", c);
          table.apply("-ftrivial-auto-var-init=zero", c);
        });
    table.flag(
        "-mdaz-ftz",
        "As -Mdaz -Mflushz.",
        c -> {
          table.apply("-Mdaz", c);
          table.apply("-Mflushz", c);
        });
    table.value(
        "-ftrivial-auto-var-init=<kind>",
        "With zero, as -finit-local-zero -finit-derived; with pattern, reals start as NaN and"
            + " integers as -1431655766; uninitialized has no effect.",
        (c, use) -> {
          if (use.oneOf("zero", "pattern", "uninitialized").equals("pattern")) {
            table.apply("-finit-real=nan", c);
            table.apply("-finit-integer=-1431655766", c);
          }
          if (!use.value().equals("uninitialized")) {
            table.apply("-finit-local-zero", c);
            table.apply("-finit-derived", c);
          }
        });
  }
}
