# shellcheck shell=bash
# What flang-test does with the real compiler. NightlyTest has the rest.

test_shared_libraries() {
  mkdir -p suite/parts/inc
  write suite/parts/inc/seven.h 'integer, parameter :: seven = 7'
  write suite/parts/base.f90 'module base' "include 'seven.h'" 'integer :: n = seven' end
  write suite/parts/twice.c 'int factor = 2; int twice(int n) { return factor * n; }'
  write suite/parts/solver.f90 'function solve()' 'use base' interface 'integer function twice(n) bind(c)' \
    'integer, value :: n' end 'end interface' 'solve = twice(n)' end
  write suite/main.f90 '! flags: -Iparts/inc' '! shared-library: parts/base.f90' \
    '! shared-library: parts/solver.f90 parts/twice.c' 'use base' 'n = n + 1' 'if (solve() /= 16) stop 1' \
    "call execute_command_line('ldd test.exe | grep -q libsolver.so', exitstat=k)" 'if (k /= 0) stop 2' end
  flang-test suite -v | has '^1 of 1 passed'
  has '"compilerVersion": ".*JFlang' <flang-test-results/results.json
}

# Both files have a first application, and only that of the second one matters.
test_bisection_names_file_line_and_optimisation() {
  mkdir -p suite/support
  write suite/support/fine.f90 'subroutine fine(x, y)' 'x = y' end
  write suite/support/twice.f90 '' 'subroutine twice(x, y, z)' 'x = 1' 'y = 2' 'z = x' end
  write suite/aliases.f90 '! sources: support/fine.f90 support/twice.f90' 'call twice(a, a, z)' \
    'if (z /= 2) stop 1' end
  write suite/always.f90 'stop 1' end
  fails flang-test suite --flags=-O2 --bisect >said
  has 'aliases.f90 \[-O2\]: it fails from -fopt-limit=[0-9]+ on: argument-promises at [^ ]*/twice.f90:2$' <said
  has 'always.f90 \[-O2\]: it fails at -O0 too' <said
  has '"optimization": "argument-promises"' <flang-test-results/results.json
  has 'Bisection: <b>it fails from' <flang-test-results/report.html
}
