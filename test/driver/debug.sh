# shellcheck shell=bash
# What gdb shows of a program, and what a failing program shows of itself.
# shellcheck disable=SC2154

# Each comment `! expression = value` in debug/tour.f90 holds before the statement after it.
tour() {
  cp "$tests"/debug/*.f90 .
  jflang "$@" -c shapes.f90 tour.f90
  llvm-dwarfdump-22 --verify --quiet shapes.o tour.o
  jflang shapes.o tour.o
  awk '
    /^ *! .* = / {
      sub(/^ *! /, ""); print > "expected"; sub(/ = .*/, "")
      prints = prints "echo " $0 " = \noutput " $0 "\necho \\n\n"; next
    }
    prints { print "tbreak tour.f90:" NR "\ncommands\nsilent\n" prints "continue\nend"; prints = "" }
    END { print "run" }' tour.f90 >commands
  debugger -x commands | grep -E '^[^ ]+ = ?' | sed 's/ = */ = /' | sort | diff - <(sort expected)
}

debugger() { gdb -nx -batch -iex 'set debuginfod enabled off' "$@" a.out 2>&1; }

test_gdb_shows_every_kind_of_variable() { tour -gdwarf-5; }

test_optimised_debug_information_is_sound() {
  jflang -g -O2 -c "$tests"/debug/{shapes,tour}.f90
  FLANG_CLANG=clang-15 jflang -g -O2 -c "$tests/debug/tour.f90" -o oldest.o
  llvm-dwarfdump-22 --verify --quiet shapes.o tour.o oldest.o
}

test_each_type_of_a_long_ring_is_described_once() {
  local count=1000
  awk -v n=$count 'BEGIN {
    print "module ring"
    for (i = 1; i <= n; i++) printf "type t%d\nclass(t%d), pointer :: next(:)\nend type\n", i, i % n + 1
    print "type(t7) :: start\nend" }' >p.f90
  jflang -g -c p.f90
  [ "$(llvm-dwarfdump-22 p.o | grep -c DW_TAG_structure_type)" = $count ]
}

test_gdb_stops_after_the_arguments_are_set() {
  jflang -g "$tests"/debug/{shapes,tour}.f90
  debugger -ex 'break tour::dummies' -ex run -ex backtrace >log
  has "tour::dummies \(n=2, .*copy=5\) at .*tour.f90:" <log
  has '^#1 .* in main \(\) at .*tour.f90:' <log
}

# A module procedure fails in the way that the first argument gives, under two calls.
failing() {
  write p.f90 'module m' contains 'subroutine fails(k)' 'integer, pointer :: p => null()' \
    'real, volatile :: x' "$1" end end \
    'subroutine outer' 'use m' 'call inner' contains 'subroutine inner' 'call fails(0)' end end \
    'call outer' end
}

ends_with() { local status=0; ./a.out 2>log || status=$?; [ $status = "$1" ]; }

has_whole_backtrace() {
  has '#0 m::fails at .*p.f90:6$' <log
  has '#1 outer::inner at .*p.f90:14$' <log
  has '#2 outer at .*p.f90:11$' <log
  tail -1 log | has '#3 the main program at .*p.f90:17$'
}

# effect: -fbacktrace | -traceback
test_backtrace_of_a_crash() {
  failing 'p = k'
  flang -g "$@" p.f90
  ends_with 139
  has 'Segmentation fault' <log
  has_whole_backtrace
}

# effect: -fno-backtrace | -notraceback
test_no_backtrace() { failing 'read (*, *) x'; jflang "$@" p.f90; ends_with 2 </dev/null; lacks '#0' <log; }

test_backtrace_of_an_error_in_inlined_calls() {
  failing 'read (*, *) x'
  flang -g -O2 p.f90
  TRACE_TERM=trace ends_with 127 </dev/null
  has_whole_backtrace
}

test_backtrace_without_debug_information() {
  failing 'x = 1 / k'
  jflang p.f90
  ends_with 136
  has 'Integer division by zero' <log
  has '#0 m::fails in .*a.out' <log
}

test_backtrace_of_a_full_stack() {
  write p.f90 'recursive subroutine down(k)' 'call down(k + 1)' end 'call down(1)' end
  jflang -g p.f90
  (ulimit -s 1024 && ends_with 139)
  has '#9 down at .*p.f90:2' <log
}

test_use_of_an_unset_real_traps() {
  failing 'x = x + 1'
  jflang -g -O2 -finit-real=snan -ffpe-trap=invalid p.f90
  ends_with 136
  has 'Invalid floating-point operation' <log
  has_whole_backtrace
}
