# shellcheck shell=bash disable=SC2154 # the runner sets tests
# What keeps large programs cheap. test/bench/scaling.py has the times.

module_chain() {
  local n
  write chain.f90 'module m1' 'integer :: v1 = 1' end
  for n in {2..40}; do printf '%s\n' "module m$n" "use m$((n - 1))" "integer :: v$n = $n" end; done >>chain.f90
  jflang -c chain.f90
}

test_a_module_file_does_not_repeat_what_it_passes_on() {
  module_chain
  [ "$(wc -c <m40.mod)" = "$(wc -c <m20.mod)" ]
  write p.f90 'use m40' 'print *, v1 + v20 + v40' end
  jflang p.f90 chain.o
  ./a.out | has '^ *61$'
}

test_a_user_reads_only_the_files_that_its_names_lead_to() {
  module_chain
  write p.f90 'use m40' 'v38 = v40' end
  jflang -MD -c p.f90
  [ "$(grep -o 'm[0-9]*\.mod' p.d | sort -u | xargs)" = 'm38.mod m39.mod m40.mod' ]
  rm m10.mod
  write p.f90 'use m40' 'v1 = 0' end
  fails jflang -c p.f90 | has "cannot find 'm10.mod', which 'm11.mod' needs"
}

test_files_that_are_read_for_different_reasons_must_agree() {
  module_chain
  write changed.f90 'module m38' 'real :: v38' end
  jflang -c changed.f90
  write p.f90 'use m40, only: v40' 'use m38' end
  fails jflang -c p.f90 | has "'m39.mod' is out of date: 'm38.mod' has changed"
}

test_names_that_are_hidden_renamed_or_extended_on_the_way() {
  write low.f90 'module low' 'use ieee_exceptions, only: ieee_get_flag' 'integer :: a = 1, b = 2, c = 3' \
    'interface g; module procedure whole; end interface' contains 'function whole(k); whole = k; end' end
  write middle.f90 'module middle' 'use low, d => b' 'private a' \
    'interface g; module procedure half; end interface' contains 'function half(x); half = x/2; end' end
  write top.f90 'module top' 'use middle' end
  write p.f90 'use top' 'real :: a = 5, b = 6' 'print "(*(i2))", nint([a, b, g(7), g(16.)]), c, d' end
  for name in low middle top; do jflang -c $name.f90; done
  jflang p.f90 low.o middle.o top.o
  ./a.out | has '^ 5 6 7 8 3 2$'
  has '^export ieee_get_flag ' <top.mod
  write p.f90 'use top, only: a' end
  fails jflang -c p.f90
}

test_a_module_of_the_first_format_is_passed_on() {
  write top.f90 'module top' 'use library' end
  jflang -c -I "$tests/../compatibility/module/version1" top.f90
  has '^pass 1$' <top.mod
  write p.f90 'use top' 'type(box) :: b' end
  jflang -c -I "$tests/../compatibility/module/version1" p.f90
}

test_a_cut_procedure_goes_through_the_text_of_ilm() {
  { echo 'k = command_argument_count()' && seq -f 'k = mod(3*k + k/3, 9973) + %.0f' 1000; } >p.f90
  printf '%s\n' 'print *, k' end >>p.f90
  flang1 p.f90 -opt 2 -output p.ilm
  flang2 p.ilm -opt 2 -asm p.ll
  has 'define internal .*MAIN_.piece2' <p.ll
  flang -O2 p.ll -o cut
  [ "$(./cut)" = "$(output)" ]
}

test_hundreds_of_keywords_are_searched_at_every_level() {
  write p.f90 'character(9) :: s = "w299"' 'if (s == "") then'
  for n in {1..300}; do printf '%s\n' "else if (trim(s) == 'w$n') then" "print *, $n"; done >>p.f90
  printf '%s\n' 'end if' end >>p.f90
  output | has '^ *299$'
  jflang -emit-flang-llvm p.f90
  [ "$(grep -c 'call.*string_compare' p.ll)" = 1 ]
}

test_long_constants_are_packed() {
  local values='integer(1), parameter :: a(20) = [(-i, i = 1, 20)]
    integer(16), parameter :: b(20) = [(-i*2_16**70, i = 1, 20)]
    real(8), parameter :: c(50, 100) = reshape([(i/7d0, i = 1, 5000)], [50, 100])
    real(16), parameter :: d(20) = [(-i/7.0_16, i = 1, 20)]
    complex, parameter :: e(20) = [(cmplx(i, -i)/3, i = 1, 20)]
    logical, parameter :: f(20) = [(mod(i, 3) == 0, i = 1, 20)]'
  write m.f90 'module m' "$values" end
  jflang -c m.f90
  [ "$(wc -c <m.mod)" -lt 60000 ]
  write p.f90 'use m, a0 => a, b0 => b, c0 => c, d0 => d, e0 => e, f0 => f' "$values" \
    'print *, all(a == a0), all(b == b0), all(c == c0), all(d == d0), all(e == e0), all(f .eqv. f0)' end
  output | has '^( +T){6}$'
}

test_a_long_routine_is_not_copied_to_every_call() {
  {
    printf '%s\n' 'module m' contains 'subroutine compare(x, y)' 'real(8) :: x(:), y(:)' \
      'real(8), allocatable :: d(:)' 'if (all(x == y)) return' 'd = x - y' 'where (abs(y) > 1) d = d/y' \
      'print *, count(x /= y), sum(x), sum(y), sqrt(sum(d))' end 'subroutine all_fields(a, b)' 'real(8) :: a(16, 60), b(16, 60)'
    for n in {1..60}; do echo "call compare(a(:, $n), b(:, $n))"; done
    printf '%s\n' end end
  } >m.f90
  jflang -O2 -S m.f90
  [ "$(grep -c 'call.*compare\.variant' m.s)" -gt 30 ]
}
