# shellcheck shell=bash
# Commands that compile several files.

# The names sort against the order that the modules need.
project() {
  write a_main.f90 'use upper' 'call greet()' end
  write b_leaf.f90 'submodule (upper:branch) leaf' contains 'module procedure greet' 'print *, answer + extra' end end
  write c_branch.f90 'submodule (upper) branch' 'integer :: extra = 2' end
  write d_upper.f '      MOD ULE UPPER' "      INCLUDE 'uses.inc'" '      INTERFACE' \
    '      MODULE SUBROUTINE GREET()' '      END' '      END INTERFACE' '      END'
  write uses.inc '      USE LOWER'
  write e_lower.F90 'module lower' '#ifdef NEVER' 'use upper' '#endif' 'integer, parameter :: answer = 40' end
}

test_any_order() {
  project
  FLANG_JOBS=4 jflang ./*.[fF]*
  ./a.out | has '^ *42$'
}

test_stale_module_is_not_used() {
  write m.f90 'module m' 'integer, parameter :: k = 1' end
  jflang -c m.f90
  write m.f90 'module m' 'integer, parameter :: k = 2' end
  unit 'use m' 'print *, k'
  jflang p.f90 m.f90
  ./a.out | has '^ *2$'
}

test_results_do_not_depend_on_threads() {
  local jobs n
  project
  for n in 1 2 3 4; do write "bad$n.f90" 'implicit none' "x$n = 1" end; done
  for jobs in 1 5; do
    mkdir "$jobs"
    (cd "$jobs" && FLANG_JOBS=$jobs fails jflang -c ../*.[fF]* >messages)
  done
  diff -r 1 5
  [ "$(grep -o 'bad[0-9]' 5/messages | uniq | xargs)" = 'bad1 bad2 bad3 bad4' ]
  [ -f 5/a_main.o ]
}

test_tools_print_in_order() {
  write a.f90 'implicit none' 'x = 1' end
  write b.c '#error second'
  write c.f90 'implicit none' 'x = 1' end
  [ "$(FLANG_JOBS=3 fails jflang -c a.f90 b.c c.f90 | grep -oE '^[abc]\.' | uniq | xargs)" = 'a. b. c.' ]
}

test_cycle() {
  write a.f90 'module a' 'use b' end
  write b.f90 'module b' 'use a' end
  unit 'use a'
  fails jflang -c p.f90 a.f90 b.f90 |
    has "need each other's modules: 'a.f90' uses 'b' of 'b.f90', which uses 'a' of 'a.f90'$"
}

test_module_defined_twice() {
  write one.f90 'module m' 'integer, parameter :: k = 1' end
  write first.f90 'function first()' 'use m' 'first = k' end
  write two.f90 'module m' 'integer, parameter :: k = 2' end
  unit 'use m' 'print *, int(first()), k'
  FLANG_JOBS=4 jflang one.f90 first.f90 two.f90 p.f90
  ./a.out | has '^ *1 +2$'
}

test_bad_number_of_jobs() {
  project
  FLANG_JOBS=0 fails jflang -c ./*.f90 | has 'FLANG_JOBS must be a number'
}

# The first file takes its time, since its C compiler waits for a pipe.
test_progress_on_a_terminal() {
  mkfifo slow.c
  unit 'print *, 1'
  (exec >slow.c && sleep 1.1 && echo 'int k;') &
  TERM=xterm FLANG_JOBS=1 script -qec 'jflang -c slow.c p.f90' /dev/null </dev/null | has '\[2/2\] p.f90'
}

# effect: -ftime-report
test_time_report() {
  unit 'print *, 1'
  [ "$(jflang -c "$@" p.f90 2>&1 | awk '/ ms / { print $1 }' | xargs)" = 'parse check order entry expand lower flang2 LLVM total' ]
}
