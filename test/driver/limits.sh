# shellcheck shell=bash
# Large inputs: what is past a stated limit is refused by name, within 2 GiB of address space.

repeated() { yes -- "$2" | head -n "$1" || true; }
refusal() { (ulimit -v $((2 << 20)) -t 60 && FLANG_SERVER=0 FLANG_JOBS=1 fails jflang -c "$@"); }

test_limits_are_named() {
  { repeated 100000 'if (k > 0) then' && echo end; } >blocks.f90
  { echo 'k = &' && repeated 100000 '( &' && echo 1; } >parentheses.f90
  write format.f90 'print 1, 2' "1 format$(repeated 100 '(' | tr -d '\n')i1$(repeated 100 ')' | tr -d '\n')" end
  write rank.f90 'real a(1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1)' end
  write itself.f90 "include 'itself.f90'"
  local n
  for n in {1..40}; do echo "#define M$n M$((n - 1)) M$((n - 1))"; done >macros.F90
  echo 'k = M40' >>macros.F90
  write calls.F90 '#define F(x) x' "k = $(repeated 300 'F(' | tr -d '\n')1$(repeated 300 ')' | tr -d '\n')"
  write condition.F90 "#if $(repeated 100000 '(' | tr -d '\n')1" '#endif'
  write array.f90 'integer, parameter :: t(*) = [(i, i = 1, 20000000)]' end
  write string.f90 "character(*), parameter :: s = repeat('ab', 1000000000)" end
  write data.f90 'real(8) a(100000000)' 'data a /100000000*1.5d0/' 'print *, a(k)' end
  write stack.f90 'recursive subroutine s' 'real(8) a(1000000000)' 'call t(a)' end
  truncate -s 600M huge.inc
  write files.f90 "include 'huge.inc'"
  refusal -fstack-arrays ./*.[fF]90 >messages
  rm huge.inc
  has 'blocks.f90.*nested more than 1000 deep' <messages
  has 'parentheses.f90.*nested more than 1000 deep' <messages
  has 'format.f90.*nested more than 64 deep' <messages
  has 'rank.f90.*more than 15 dimensions' <messages
  has 'itself.f90.*included more than 200 deep' <messages
  has 'macros.F90.*more than 4194304 characters' <messages
  has 'calls.F90.*nested more than 200 deep' <messages
  has 'condition.F90.*nested more than 200 deep' <messages
  has 'array.f90.*at most 4194304 elements' <messages
  has 'string.f90.*at most 4194304 elements or characters' <messages
  has 'data.f90.*more than 134217728 bytes' <messages
  has 'stack.f90.*stack, whose limit for one object is 2 GiB' <messages
  has 'files.f90.*exceed 512 MiB' <messages
}

# The limit of AST nodes lies beyond a small heap, whose own limit is then the one named.
test_full_heap_is_named() {
  { seq -f 'k = k + %.0f' 300000 && echo end; } >p.f90
  FLANG_SERVER=0 FLANG_JAVA_OPTIONS=-Xmx40m fails jflang -c p.f90 | has 'out of memory; FLANG_JAVA_OPTIONS=-Xmx'
}

# There are over 10^16 paths from the last module to the first.
test_modules_that_use_each_other_many_times() {
  local n
  write p.f90 'module m0' 'integer, parameter :: first = 7' end 'module m1' end
  for n in {2..80}; do printf '%s\n' "module m$n" "use m$((n - 1))" "use m$((n - 2))" end; done >>p.f90
  printf '%s\n' 'use m80' 'print *, first' end >>p.f90
  output | has '^ *7$'
}
