# shellcheck shell=bash
# Flags that optimise across files or by a profile, and that report on optimisation.

# effect: -flto | -flto=thin | -flto=4
test_link_time_optimisation() {
  write m.f90 'module m' contains 'integer function twice(i)' 'twice = 2*i' end end
  unit 'use m' 'print *, twice(command_argument_count() + 21)'
  flang -O2 "$@" -c m.f90 p.f90
  flang -O2 "$@" p.o m.o
  ./a.out | has 42
  objdump -d a.out | lacks 'call.*twice|bl.*twice'
}

# effect: -fno-lto
test_no_link_time_optimisation() { unit; flang -flto "$@" -c p.f90; head -c 4 p.o | has ELF; }

branching() { unit 'do i = 1, 1000' 'if (i == 1000 + command_argument_count()) print *, i' 'end do'; }

# effect: -fprofile-generate | -fprofile-generate=. | -Mpfi
test_profile_is_written() { branching; output -O2 "$@" | has 1000; compgen -G '*.profraw'; }

# effect: -fprofile-use | -fprofile-use=. | -Mpfo
test_profile_is_used() {
  branching
  output -O2 -fprofile-generate
  flang -O2 "$@" -S -emit-llvm -o - p.f90 | has 'function_entry_count", i64 1'
}

test_missing_profile() { unit; fails flang -fprofile-use -c p.f90 | has 'finds no profile'; }

# effect: -fexternal-blas
test_external_blas() {
  unit 'real a(40, 40)' 'a = command_argument_count()' 'print *, maxval(matmul(a, a))'
  write blas.f90 'subroutine sgemm' 'stop "in sgemm"' end
  output blas.f90 "$@" | has 'in sgemm'
}

# effect: -fno-external-blas
test_no_external_blas() {
  unit 'subroutine s(a, b, n)' 'real a(n, n), b(n, n)' 'b = matmul(a, a)'
  symbols -fexternal-blas "$@" | lacks sgemm
}

loops() {
  unit 'subroutine s(a, b, n)' 'real a(n), b(:)' \
    'a = 2*a' \
    'do i = 1, n; call t(a); end do' \
    'call t(b)' \
    'call inner' \
    contains 'subroutine inner' 'a(1) = 0' end
  flang -O2 "$@" -c p.f90 2>&1
}

# effect: -Minfo | -Minfo=vect | -Minfo=inline,all
test_vectorized() { loops "$@" | has '^p.f90:3: remark: vectorized loop, [0-9]+ elements'; }

# effect: -Minfo=inline
test_inlined() { loops "$@" | has "^p.f90:6: remark: 'inner' inlined"; }

# effect: -Mneginfo | -Mneginfo=vect
test_not_vectorized() { loops "$@" | has '^p.f90:4: remark: loop not vectorized: call'; }

# effect: -Minfo=copy | -Mneginfo=copy | -Warray-temporaries
test_copied() { loops "$@" | has "'b' is copied to a temporary and back.*p.f90: 5"; }

test_remarks_are_no_errors_and_add_no_debug_information() {
  loops -Minfo -Mneginfo -Werror | lacks 'pragma|_JF|warning'
  readelf -SW p.o | lacks '\.debug'
}

# effect: -ffat-lto-objects
test_fat_objects() {
  unit 'print *, 42'
  flang -O2 -flto "$@" -c p.f90
  readelf -SW p.o | has '\.llvm\.lto'
  flang p.o
  ./a.out | has 42
}

# effect: -fno-fat-lto-objects
test_slim_objects() { unit; flang -flto -ffat-lto-objects "$@" -c p.f90; head -c 2 p.o | has BC; }

# effect: -Wl,-mllvm -Wl,-debug-pass=Arguments | -Wl,-mllvm,-debug-pass=Arguments,-s | -Wl,-mllvm=-debug-pass=Arguments
test_option_at_link_time() { unit; flang -flto "$@" p.f90 2>&1 | has 'Pass Arguments'; }

thrice() { unit 'subroutine s' end 'do i = 1, 3' 'call s' 'end do'; }

# effect: -pg
test_gprof() { thrice; output "$@"; gprof -bp a.out | has ' 3 .* s_$'; }

# effect: -finstrument-functions
test_hooks() {
  thrice
  write c.c '#include <stdio.h>' 'void __cyg_profile_func_enter(void *f, void *c) { printf("("); }' \
    'void __cyg_profile_func_exit(void *f, void *c) { printf(")"); }'
  flang -c c.c
  output "$@" c.o | has '\(\(\)\(\)\(\)'
}

# effect: -fopt-info | -fopt-info-vec-optimized | -Minfo=loop,mp
test_vectorized_in_other_words() { test_vectorized "$@"; }

# effect: -fopt-info-vec-missed | -fopt-info-all
test_not_vectorized_in_other_words() { test_not_vectorized "$@"; }

# effect: -fsave-optimization-record | -fsave-optimization-record=yaml | -foptimization-record-file=p.opt.yaml
# effect: -foptimization-record-passes=loop-vectorize
test_record() { loops "$@"; has "File: +'?p.f90'?, Line: 3" <p.opt.yaml; }

# effect: -fprofile-sample-use=samples | -fauto-profile=samples
test_samples() {
  unit 'subroutine s(i)' 'call t(i)'
  write samples s_:900:300 ' 1: 300'
  flang -O2 "$@" -S -emit-llvm -o - p.f90 | has 'function_entry_count", i64 30[01]'
}

# effect: -fno-profile-generate
test_no_counting() { plan -fprofile-generate "$@" | lacks -fprofile; }

# effect: -fno-profile-use
test_no_profile() { unit; flang -fprofile-use "$@" -c p.f90; }
