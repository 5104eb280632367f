package org.jflang.driver.flags;

/**
 * Other compilers' flags that cannot change what a valid program computes, and have no work here.
 */
final class HarmlessFlags {
  static final String SECTION = "Accepted, and harmless to ignore";

  private HarmlessFlags() {}

  static void declare(FlagTable table) {
    table.section(SECTION);
    optimizationsOfGcc(table);
    optimizationsOfOthers(table);
    language(table);
    appearance(table);
  }

  private static void optimizationsOfGcc(FlagTable table) {
    ignore(
        table,
        "They select or tune single passes of gcc; -O does that here.",
        """
        -f[no-]allocation-dce -f[no-]avoid-store-forwarding -f[no-]bit-tests -f[no-]dep-fusion
        -f[no-]ext-dce -f[no-]fold-<rest> -f[no-]late-combine-instructions -f[no-]malloc-dce<rest>
        -f[no-]limit-function-alignment -fmin-function-alignment=<n> -f[no-]optimize-crc
        -f[no-]optimize-register-move -f[no-]stdarg-opt -f[no-]unroll-completely-grow-size
        -f[no-]tree-<pass> -f[no-]ipa-<pass> -f[no-]loop-<pass> -f[no-]graphite<rest>
        -f[no-]gcse<rest> -f[no-]sched<rest> -f[no-]sel-sched-<rest>
        -f[no-]selective-scheduling<rest> -f[no-]modulo-sched<rest> -f[no-]ira-<rest>
        -f[no-]align-functions[=<n>] -f[no-]align-jumps[=<n>] -f[no-]align-labels[=<n>]
        -f[no-]align-loops[=<n>] -f[no-]inline-<rest> -f[no-]reorder-<rest> -f[no-]split-<rest>
        -f[no-]ssa-<pass> -f[no-]cse-<rest> -f[no-]move-<rest> -f[no-]if-conversion<rest>
        -f[no-]peephole<rest> -f[no-]shrink-wrap<rest> -f[no-]devirtualize<rest>
        -f[no-]isolate-<rest> -f[no-]branch-<rest> -f[no-]rerun-<rest> -f[no-]merge-<rest>
        -f[no-]keep-<rest> -f[no-]lifetime-dse<rest> -f[no-]vect-cost-model[=<model>]
        -fsimd-cost-model=<model> -f[no-]aggressive-loop-optimizations
        -f[no-]allow-store-data-races -f[no-]auto-inc-dec -f[no-]caller-saves
        -f[no-]code-hoisting -f[no-]combine-stack-adjustments -f[no-]compare-elim
        -f[no-]conserve-stack -f[no-]cprop-registers -f[no-]crossjumping -f[no-]dce -f[no-]dse
        -f[no-]defer-pop -f[no-]delayed-branch -f[no-]delete-null-pointer-checks
        -f[no-]early-inlining -f[no-]indirect-inlining -f[no-]partial-inlining
        -f[no-]expensive-optimizations -f[no-]finite-loops -f[no-]force-addr -f[no-]force-mem
        -f[no-]forward-propagate -f[no-]function-cse -f[no-]guess-branch-probability
        -f[no-]hoist-adjacent-loads -f[no-]ivopts -f[no-]jump-tables -f[no-]live-range-shrinkage
        -f[no-]lra-remat -f[no-]optimize-strlen -f[no-]peel-loops -f[no-]predictive-commoning
        -f[no-]prefetch-loop-arrays -f[no-]reduce-all-givs -f[no-]regmove
        -f[no-]rename-registers -f[no-]reschedule-modulo-scheduled-loops -f[no-]section-anchors
        -f[no-]store-merging -f[no-]strength-reduce -f[no-]thread-jumps -f[no-]toplevel-reorder
        -f[no-]tracer -f[no-]unit-at-a-time -f[no-]unroll-all-loops
        -f[no-]unsafe-loop-optimizations -f[no-]unswitch-loops
        -f[no-]variable-expansion-in-unroller -f[no-]vpt -f[no-]web -f[no-]whole-file
        -f[no-]whole-program -f[no-]zero-initialized-in-bss -fstack-reuse=<level>
        --param <name=value> --param=<name=value>
        """);
    ignore(
        table,
        "So do these, for its Fortran front end, its profiles and its link-time optimiser.",
        """
        -fprofile-reorder-functions -fprofile-abs-path -flto-report<rest> -flto-incremental<rest>
        -f[no-]frontend-optimize -f[no-]frontend-loop-interchange
        -f[no-]aggressive-function-elimination -fblas-matmul-limit=<n> -fmax-stack-var-size=<n>
        -f[no-]repack-arrays -f[no-]tail-call-workaround[=<n>] -fargument-noalias<rest>
        -fprofile-correction -fprofile-values -fprofile-partial-training -flto-partition<rest>
        -flto-compression-level=<n> -f[no-]use-linker-plugin
        """);
    ignore(
        table,
        "They tune gcc's choice of instructions.",
        """
        -m[no-]accumulate-outgoing-args -m[no-]avx256-split-unaligned-<access>
        -m[no-]inline-all-stringops -m[no-]prefer-avx128 -m[no-]push-args -mtune-ctrl=<list>
        -mveclibabi=<library> -mbranch-cost=<n> -mpreferred-stack-boundary=<n>
        -mlow-precision-<operation>
        """);
  }

  private static void optimizationsOfOthers(FlagTable table) {
    ignore(
        table,
        "They select or tune single passes of PGI's and NVIDIA's compilers.",
        """
        -M[no]target_temps -M[no]unaligned -Mnoref_externals
        -M[no]autoinline[=<options>] -M[no]depchk -M[no]dse -M[no]fpmisalign -M[no]func32
        -M[no]hugetlb -M[no]idiom -M[no]loop32 -M[no]lre[=<options>] -M[no]movnt
        -M[no]nontemporal -M[no]pre[=<options>] -M[no]prefetch[=<options>] -M[no]propcond
        -M[no]safeptr[=<options>] -Msafe_lastval -M[no]scalarsse -M[no]smart
        -M[no]smartalloc[=<options>] -M[no]stride0 -M[no]unsafe_par_align
        -M[no]vintr -M[no]zerotrip -M[no]builtin -M[no]llvm -MllvmO0 -Munroll=<options> -Mnoipa
        -Mnomod -Mnoinfo -[no]nvmalloc -alias=<rules>
        """);
    ignore(
        table,
        "So do these, of AOCC, clang and LLVM Flang.",
        """
        -f[no-]epilog-vectorization-of-inductions -f[no-]proactive-loop-fusion<rest>
        -f[no-]remove-unused-array-ops -f[no-]simplify-pow -f[no-]use-tile-inner -f[no-]reroll-loops
        -f[no-]slp-vectorize-aggressive -f[no-]virtual-function-elimination -f[no-]addrsig
        -f[no-]experimental-new-pass-manager -f[no-]legacy-pass-manager -f[no-]integrated-cc1
        -f[no-]unique-section-names -f[no-]use-init-array -flto-jobs=<n> -fopenmp-use-tls
        -zopt -Hz,<word,bits> -f[no-]aggressive-loop-transform -f[no-]enable-aggressive-gather
        -f[no-]itodcalls<rest> -f[no-]lv-function-specialization -f[no-]nt-store[=<mode>]
        -f[no-]remap-arrays -f[no-]scalar-transform -f[no-]vector-transform -fstruct-layout=<n>
        -ffastlib=<library> -fsclrlib=<library> -fslp-vectorize -f[no-]experimental-loop-fusion
        -f[no-]version-loops-for-stride<rest> -f[no-]stack-repack-arrays
        -frepack-arrays-contiguity=<kind> -f[no-]openmp-simd -f[no-]openmp-assume-<fact>
        -f[no-]semantic-interposition -ftls-model=<model> -flang-experimental-hlfir
        -flang-deprecated-no-hlfir -mmlir <option>
        """);
    ignore(
        table,
        "They permit less exact arithmetic, and oblige to none.",
        """
        -M[no]fprelaxed[=<operations>] -M[no]fpapprox[=<operations>] -fno-protect-parens
        -fapprox-func -fno-honor-nans -fno-honor-infinities -f[no-]cx-limited-range
        -f[no-]cx-fortran-rules -fcomplex-arithmetic=<method> -f[no-]fast-real-mod
        -fdenormal-fp-math=<mode> -fexcess-precision=<style> -m[no-]recip -mrecip=<operations>
        """);
  }

  private static void language(FlagTable table) {
    ignore(
        table,
        "They lift limits and allow extensions, which needs no flag here.",
        """
        -ffree-line-length-<n> -ffree-line-length=<n> -f[no-]cray-pointer -Mcray[=pointer]
        -f[no-]dollar-ok -M[no]large_arrays -Mlfs -f[no-]dec -f[no-]dec-<extension>
        -f[no-]all-intrinsics -fallow-argument-mismatch -fallow-invalid-boz
        -fallow-leading-underscore -fmax-array-constructor=<n> -fmax-identifier-length=<n>
        -f[no-]range-check -falternative-parameter-statement -f[no-]logical-abbreviations
        -f[no-]xor-operator -f[no-]unsafe-cray-pointers
        """);
    ignore(
        table,
        "They ask for what is always so, or permit what is never done.",
        """
        -Mnames=lowercase -fbuiltin -ffp-eval-method=source
        -funconstrained-commons -fno-pack-struct -fno-float-store
        -fno-allow-argument-mismatch -fno-allow-invalid-boz -f[no-]openmp-allocators
        -frandom-seed=<text> --no-offloadlib
        -fprotect-parens -fsign-zero -fno-f2c -frecord-marker=4 -fpad-source -falign-commons
        -fno-pack-derived -fno-short-enums -fno-large-sizes
        -f[no-]save-main-program -f[no-]init-global-zero -f[no-]wrapv-pointer
        -finput-charset=<name> -traditional[-cpp] -Mnoupcase -Mdalign -Mllalign
        -M[no]iomutex -Mnoonetrip -Mnor8intrinsics -Mnodefaultunit -M[no]signextend -Mnosgimp
        -Mopenmp -fno-openacc -noacc -ta=host -nostdpar -fdo-concurrent-to-openmp=none
        -fintegrated-as -fortranlibs -pgf90libs -pgf77libs -g77libs -static-libquadmath
        """);
    ignore(
        table,
        "It sets the precision of the x87 unit, which does not compute REAL.",
        """
        -pc <bits> -pc=<bits>
        """);
  }

  private static void appearance(FlagTable table) {
    ignore(
        table,
        "They change only what a debugger or a failing program shows, or how that is stored.",
        """
        -M[no]pgicoff -Mcoff -Mprof=[no]ccff -Mprof=dwarf -f[no-]debug-macro -f[no-]force-dwarf-frame
        -gdwarf32 -gdwarf64 -g[no-]gnu-pubnames -g[no-]inline-points -g[no-]statement-frontiers
        -g[no-]variable-location-views -f[no-]dwarf2-cfi-asm -f[no-]working-directory
        -g[no-]pubnames -g[no-]column-info -g[no-]record-gcc-switches -g[no-]record-command-line
        -g[no-]strict-dwarf -g[no-]split-dwarf[=<mode>] -gz[=<method>] -gcodeview -gmodules
        -f[no-]record-gcc-switches -f[no-]var-tracking<rest> -f[no-]standalone-debug
        -f[no-]limit-debug-info -f[no-]debug-types-section -fdebug-info-for-profiling
        -f[no-]eliminate-unused-debug-<what> -fdebug-aux-vars -f[no-]ident
        -f[no-]check-array-temporaries -Memit-dwarf-common-blocks-name -Manno -Melf -Mchkfpstk
        """);
    ignore(
        table,
        "They concern only how the compiler runs and how its messages look.",
        """
        -fdiagnostics-absolute-paths -f[no-]discard-value-names -f[no-]show-source-location -Qn -Qy
        -ftabstop=<n> -freport-bug -fdiagnostics-column-<rest> -fdiagnostics-path-format=<form>
        -pipe -Qunused-arguments -Xflang -no-canonical-prefixes --no-default-config
        -fno-crash-diagnostics -f[no-]color-diagnostics -fansi-escape-codes
        -f[no-]diagnostics-color<when> -f[no-]diagnostics-show-<part> -fdiagnostics-urls=<when>
        -f[no-]show-column -fcaret-diagnostics -fmessage-length=<n>
        """);
  }

  /** Blanks part the synopses, but for the one before a value in the next word. */
  private static void ignore(FlagTable table, String reason, String synopses) {
    table.ignored(synopses.strip().replaceAll("\\s+(?=-)", "|"), reason);
  }
}
