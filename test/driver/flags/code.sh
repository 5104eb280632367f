# shellcheck shell=bash
# The flags that govern the code that is made.

loop() { unit 'subroutine s(a, b, n)' 'real a(n), b(n)' 'do i = 1, n' 'a(i) = a(i) * b(i) + 2' 'end do'; }
optimised() { loop; assembly -emit-llvm "$@"; }
# One body for each procedure, so that the flags alone choose its instructions.
machine_code() { loop; flang -fdisable=processor-dispatch "$@" -c p.f90 && objdump -d p.o; }

# effect: -O0
test_unoptimised() { optimised -O2 "$@" | has alloca; }

# effect: -O1 | -Og
test_level_1() { optimised "$@" | lacks 'alloca|x float>'; }

# effect: -O2 | -O | -fast | -fastsse
test_level_2() { machine_code "$@" | has mulps; plan "$@" | has ' -opt 2 '; }

# effect: -O3 | -O4 | -O5 | -Ofast
test_level_3() { machine_code "$@" | has mulps; plan "$@" | has ' -opt 3 '; }

# effect: -Os | -Oz
test_small_code() { optimised "$@" | has optsize; }

multiplications() { machine_code -O2 "$@" | grep -c mulps; }

# effect: -fno-unroll-loops | -Mnounroll
test_no_unrolling() { [ "$(multiplications "$@")" = 1 ]; }

# effect: -funroll-loops | -Munroll
test_unrolling() { [ "$(multiplications -Mnounroll "$@")" -gt 1 ]; }

# effect: -fno-vectorize | -fno-tree-vectorize | -Mnovect | -mllvm -force-vector-width=1
test_no_vectors() { machine_code -O2 "$@" | lacks mulps; }

# effect: -Rpass=loop-vectorize | -Xclang -Rpass=loop-vectorize
test_remarks_of_clang() { loop; flang -O2 "$@" -c p.f90 2>&1 | has 'vectorized loop'; }

sections() { unit 'common /c/ i' 'save j' 'call s(j)'; flang "$@" -c p.f90 && readelf -SW p.o; }

# effect: -ffunction-sections
test_function_sections() { sections "$@" | has '\.text\.MAIN_'; }

# effect: -fdata-sections
test_data_sections() { sections "$@" | has '\.bss\.'; }

# effect: -Wa,--execstack
test_assembler_flags() { fails sections "$@" | has execstack; }

arithmetic() { loop; ir -O2 "$@" | grep fadd; }

# effect: -ffast-math | -Ofast
test_fast_math() { arithmetic "$@" | has 'fast|reassoc.*nnan|nnan.*reassoc'; }

# effect: -Kieee | -Knoieee | -fno-fast-math
test_ieee() { arithmetic -ffast-math "$@" | lacks 'fast|reassoc|nnan|nsz|afn'; }

# effect: -frelaxed-math
test_relaxed_math() { arithmetic "$@" | has afn; arithmetic "$@" | lacks reassoc; }

# effect: -fassociative-math | -Mx,216,0x10
test_reassociation() { arithmetic "$@" | has reassoc; }

# effect: -fno-associative-math
test_no_reassociation() { arithmetic -ffast-math "$@" | lacks 'fast|reassoc'; }

# effect: -fno-signed-zeros | -Mx,216,0x8
test_no_signed_zeros() { arithmetic "$@" | has nsz; }

# effect: -fsigned-zeros
test_signed_zeros() { arithmetic -ffast-math "$@" | lacks 'fast|nsz'; }

# effect: -ffinite-math-only
test_finite_math() { arithmetic "$@" | has nnan; }

# effect: -fno-finite-math-only
test_infinite_math() { arithmetic -ffast-math "$@" | lacks 'fast|nnan'; }

# effect: -Mfma | -fma | -ffp-contract=fast | -ffp-contract=on
test_fusion() { machine_code -O2 -march=haswell -Mnofma "$@" | has vfmadd; }

# effect: -Mnofma | -nofma | -ffp-contract=off
test_no_fusion() { machine_code -O2 -march=haswell "$@" | lacks vfmadd; }

denormal_input() { unit 'equivalence (x, i)' 'i = 1' 'print *, x * 1e30 > 0'; output "$@"; }
denormal_result() { unit 'equivalence (y, i)' 'x = 1e-30' 'y = x * 1e-10' 'print *, i > 0'; output "$@"; }

# effect: -Mdaz | -Mx,129,0x4
test_denormals_are_zero() { denormal_input "$@" | has F; }

# effect: -Mnodaz
test_denormal_inputs() { denormal_input -Mdaz "$@" | has T; }

# effect: -Mflushz | -Mx,129,0x2
test_flush_to_zero() { denormal_result "$@" | has F; }

# effect: -Mnoflushz
test_denormal_results() { denormal_result -Mflushz "$@" | has T; }

# effect: -ffpe-trap=zero | -Ktrap=fp | -Ktrap=inv,divz
test_traps() { unit 'x = 0' 'print *, 1 / x'; flang "$@" p.f90; ! ./a.out; }

object_header() { loop; flang "$@" -c p.f90 && readelf -h p.o; }

# effect: --target=aarch64-linux-gnu | -target aarch64-unknown-linux-gnu
test_target() { object_header "$@" | has AArch64; }

# effect: -m32
test_32_bits() { object_header "$@" | has 80386; }

# effect: -march=haswell | -mavx2 | -tp haswell | -tp=haswell
test_processor() { machine_code -O2 "$@" | has ymm; }

# effect: -mcpu=neoverse-v1
test_arm_processor() { loop; ir --target=aarch64-linux-gnu "$@" | has '\+sve'; }

# effect: -mtune=znver3
test_tuning() { write c.c 'void f(void) {}'; flang "$@" -S -emit-llvm -o - c.c | has znver3; }

# effect: -mcmodel=medium
test_code_model() {
  unit 'real, save :: a(600000000), b(600000000), c(600000000)' 'c(1) = 42' 'print *, a(1), b(1), c(1)'
  output "$@" | has 42
}

shared_data() { unit 'subroutine s' 'common /c/ i' 'data i /1/' 'i = 2'; assembly "$@"; }

# effect: -fPIC | -fpic | -KPIC
test_shared_code() { shared_data "$@" | has GOTPCREL; }

# effect: -fPIE | -fpie | -fno-PIC | -fno-pic | -fno-PIE | -fno-pie
test_executable_code() { shared_data -fPIC "$@" | lacks GOTPCREL; }

# effect: --sysroot=there | --sysroot there | -Bthere | -B there
test_tool_directories() { mkdir -p there/lib; flang "$@" -print-search-dirs | has '[=:]there'; }

# effect: --gcc-toolchain=there | --gcc-install-dir=there
test_gcc_directory() { plan "$@" | has 'clang.* --gcc-.*=there .*-lflang'; }

dwarf() { unit 'i = 1'; flang "$@" -c p.f90 && readelf -S --debug-dump=info p.o; }

# effect: -g | -g1 | -g2 | -g3 | -ggdb | -ggdb3 | -gdwarf | -gopt | -gline-tables-only
test_debug() { dwarf "$@" >info; has 'Version: +4' <info; has DW_TAG_variable <info; }

# effect: -gdwarf-5
test_dwarf_version() { dwarf "$@" | has 'Version: +5'; }

# effect: -g0
test_no_debug() { dwarf -g "$@" | lacks DW_TAG_variable; }

raised_at_stop() { unit 'volatile x' 'x = 0' 'x = 1 / x' 'x = 1e30' 'x = x * x' 'stop' ; output "$@"; }

# effect: -ffpe-summary=none | -ffpe-summary=invalid,denormal
test_no_summary() { raised_at_stop "$@" | lacks signaling; }

# effect: -ffpe-summary=overflow | -ffpe-summary=all -ffpe-summary=inexact,overflow
test_chosen_summary() { raised_at_stop "$@" >notes; has overflow <notes; lacks divide <notes; }

# effect: -isysroot there | --gcc-triple=x
test_for_every_clang() { plan "$@" | has "clang.* ${1-none} .*-lflang"; }

# effect: -fvectorize | -ftree-vectorize | -Mvect | -Mvect=simd:256
test_vectors_again() { machine_code -O2 -Mnovect "$@" | has mulps; }

# effect: -fno-tree-loop-vectorize | -Mvect=nosimd | -mllvm=-force-vector-width=1
test_no_vector_loops() { machine_code -O2 "$@" | lacks mulps; }

# effect: -fno-slp-vectorize | -fno-tree-slp-vectorize
test_no_vector_statements() {
  unit 'subroutine s(a)' 'real(8) a(2)' 'a(1) = a(1) * 3' 'a(2) = a(2) * 5'
  assembly -O2 "$@" | lacks mulpd
}

# effect: -Mvect=noassoc
test_ordered_sum() { unit 'function f(a)' 'real a(999)' 'f = sum(a)'; ir -O2 "$@" | lacks reassoc; }

# effect: -finline | -finline-functions
test_inlining_again() { loop; ir -O2 -fdisable=processor-dispatch -fno-inline "$@" | lacks noinline; }

# effect: -Xassembler --noexecstack | -fno-function-sections | -fno-data-sections | -fverbose-asm
# effect: -fno-integrated-as | -fpass-plugin=x.so | -fprofile-update=atomic
test_for_clang() { plan "$@" | has "clang.* ${1-none} .*-x ir"; }

test_option_of_another_llvm() {
  loop
  flang -O2 -flto -mllvm -only-theirs=2 -Wl,-mllvm,-theirs-too -c p.f90 2>log
  has "warning: this LLVM has no option '-only-theirs=2'" <log
  has "no option '-theirs-too'" <log
}

# effect: -ffunc-args-alias
test_dummies_may_alias() {
  write s.f90 'subroutine s(a, b)' 'real a(64), b(64)' 'do i = 1, 64' 'b(i) = a(i) + 1' 'end do' end
  unit 'real :: x(65) = 0' 'call s(x, x(2))' 'print *, nint(x(65))'
  output -O2 s.f90 "$@" | has ' 64$'
}

# effect: -fno-func-args-alias
test_dummies_are_apart() { loop; ir -O2 -ffunc-args-alias "$@" | has noalias; }

# effect: -funsafe-math-optimizations | -ffp-model=fast
test_unsafe_math() { arithmetic "$@" | has 'reassoc.*arcp'; arithmetic "$@" | lacks nnan; }

# effect: -ffp-model=aggressive
test_aggressive_model() { test_fast_math "$@"; }

# effect: -fno-unsafe-math-optimizations | -ffp-model=precise
test_safe_math() { arithmetic -ffast-math "$@" | lacks 'reassoc|nsz|afn'; }

# effect: -freciprocal-math
test_reciprocals() { arithmetic "$@" | has arcp; arithmetic "$@" | lacks afn; }

# effect: -fno-reciprocal-math | -fno-approx-func
test_no_reciprocals() { arithmetic -ffast-math "$@" | lacks 'arcp|afn'; }

# effect: -frounding-math | -ftrapping-math | -fsignaling-nans | -ffp-exception-behavior=strict | -ffp-model=strict
test_rounding_mode_from_c() {
  write c.c '#include <fenv.h>' 'void upward_(void) { fesetround(FE_UPWARD); }'
  unit 'call upward' 'x = 1' 'y = x + 1e-20' 'print *, y > 1'
  output -O2 "$@" c.c | has T
}

exponentials() { unit 'subroutine s(a, n)' 'real a(n)' 'a = exp(a)'; symbols -O2 -mavx2 "$@"; }

# effect: -fveclib=none
test_no_vector_library() { exponentials "$@" | lacks 'ZGV|_jf_v'; }

# effect: -fveclib=libmvec
test_libmvec() { exponentials -fveclib=none "$@" | has 'ZGV|_jf_v'; }

# effect: -fveclib=AMDLIBM | -fveclib=SVML
test_other_vector_library() { exponentials "$@" | has 'amd_vrs8_expf|__svml_expf8'; }

# effect: -tp=zen2 | -tp zen3-64 | -target=cascadelake | -tp=sandybridge-64
test_processor_by_name_of_pgi() { machine_code -O2 "$@" | has ymm; }

# effect: -tp=px | -tp x64 | -tp=core2-64 | -tp=nehalem,haswell
test_baseline_by_name_of_pgi() { machine_code -O2 -march=haswell "$@" | lacks ymm; }

# effect: -tp=pwr9
test_power_by_name_of_pgi() { loop; ir "$@" --target=powerpc64le-linux-gnu | has '"pwr9"'; }

# effect: -mprefer-vector-width=512
test_vector_width() { machine_code -O2 -march=skylake-avx512 "$@" | has zmm; }

# effect: -shared
test_code_for_shared_library() { unit 'module m' 'integer :: i' contains 'subroutine s' 'i = 1' end; ir "$@" | lacks dso_local; }
