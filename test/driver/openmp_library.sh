# shellcheck shell=bash disable=SC2154 # the runner sets dist and tests
# omp_lib and omp_lib.h, where a test needs more than one command.

test_stubs() {
  jflang -c "$tests/../fortran/openmp/support/library_stubs.f90"
  jflang library_stubs.o -lompstub
  ./a.out 2>&1 | has 'OPENMP DISPLAY ENVIRONMENT BEGIN'
  cc library_stubs.o -L"$dist/lib" -Wl,-rpath,"$dist/lib" -lflangmain -lflang -lflangrti -lompstub -lm
  ./a.out
}

test_header_suits_old_programs() {
  write p.F '#include <omp_lib.h>' 'C     Still fixed form' '      PRINT *, OMP_GET_THREAD' '     +_NUM()' '      END'
  jflang -fopenmp -std=f95 -Werror p.F
  ./a.out | has '^ *0$'
}
