# shellcheck shell=bash
# What gdb shows of a program, and what a failing program shows of itself.
# shellcheck disable=SC2154

# Each comment `! expression = value` in debug/tour.f90 holds before the statement after it.
tour() {
  cp "$tests"/debug/*.f90 .
  jflang "$@" shapes.f90 tour.f90
  llvm-dwarfdump-22 --verify --quiet a.out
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

test_gdb_stops_after_the_arguments_are_set() {
  jflang -g "$tests"/debug/{shapes,tour}.f90
  debugger -ex 'break tour::dummies' -ex run -ex backtrace >log
  has "tour::dummies \(n=2, .*copy=5\) at .*tour.f90:" <log
  has '^#1 .* in main \(\) at .*tour.f90:' <log
}
