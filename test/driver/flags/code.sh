# shellcheck shell=bash
# The flags that govern the code that is made.

loop() { unit 'subroutine s(a, b, n)' 'real a(n), b(n)' 'do i = 1, n' 'a(i) = a(i) * b(i) + 2' 'end do'; }
optimised() { loop; assembly -emit-llvm "$@"; }
machine_code() { loop; flang "$@" -c p.f90 && objdump -d p.o; }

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
