# shellcheck shell=bash
# Large inputs: what is past a stated limit is refused by name, in a heap of 1 GiB.

repeated() { yes -- "$2" | head -n "$1" || true; }
refusal() { FLANG_SERVER=0 FLANG_JAVA_OPTIONS=-Xmx1g fails jflang -fsyntax-only "$@"; }

test_limits_are_named() {
  { repeated 100000 'if (k > 0) then' && echo end; } >blocks.f90
  { echo 'k = &' && repeated 100000 '( &' && echo 1; } >parentheses.f90
  write itself.f90 "include 'itself.f90'"
  local n
  for n in {1..40}; do echo "#define M$n M$((n - 1)) M$((n - 1))"; done >macros.F90
  echo 'k = M40' >>macros.F90
  write array.f90 'integer, parameter :: t(*) = [(i, i = 1, 20000000)]' end
  write string.f90 "character(*), parameter :: s = repeat('ab', 1000000000)" end
  refusal ./*.[fF]90 >messages
  has 'blocks.f90.*nested more than 1000 deep' <messages
  has 'parentheses.f90.*nested more than 1000 deep' <messages
  has 'itself.f90.*included more than 200 deep' <messages
  has 'macros.F90.*more than 4194304 characters' <messages
  has 'array.f90.*at most 16777216 elements' <messages
  has 'string.f90.*at most 16777216 elements or characters' <messages
}

# There are over 10^16 paths from the last module to the first.
test_modules_that_use_each_other_many_times() {
  local n
  write p.f90 'module m0' 'integer, parameter :: first = 7' end 'module m1' end
  for n in {2..80}; do printf '%s\n' "module m$n" "use m$((n - 1))" "use m$((n - 2))" end; done >>p.f90
  printf '%s\n' 'use m80' 'print *, first' end >>p.f90
  output | has '^ *7$'
}
