# shellcheck shell=bash disable=SC2154 # the runner sets tests
# The run-time checks and the sanitizers, on whole programs.

test_mistakes_are_named() {
  "$tests/../mistakes/count.py" --fc jflang --texts \
    --flags='-g -fcheck=everything -ftrapv -ffpe-trap=invalid,zero,overflow' --flags=-fsanitize=address | has '^94 of 96'
}

test_checked_and_unchecked_code_mix() {
  write fill.c '#include <string.h>' 'void fill_(char *s, signed char *b, int *v) { *s = *b = *v; }' \
    'void name_(char *s) { strcpy(s, "ab"); }' 'void relay_(void (*f)(char *)) { char c = 0xf9; f(&c); }'
  write plain.f90 'subroutine twice(x)' 'real x' 'x = 2' 'call half(x)' end
  write p.f90 'character c, s*20' 'integer(1) b' 'external show' 'call relay(show)' 'do i = -128, 127' 'call fill(c, b, i)' \
    'if (b /= i .or. ichar(c) /= modulo(i, 256)) error stop' 'end do' 'call name(s)' 'call twice(x, 1)' \
    'print *, s(:index(s, char(0)) - 1), x' 'print *, k' end 'subroutine half(x)' 'x = x/2' end \
    'subroutine show(c)' 'character c' 'print *, ichar(c)' end
  jflang -c plain.f90 fill.c
  jflang -fcheck=everything p.f90 plain.o fill.o
  ./a.out >log 2>&1 || true
  has ' ab +1\.0' <log
  has 'k is used before it is set \(p.f90: 12\)' <log
}

test_calls_are_checked_across_libraries_and_inlining() {
  write m.f90 'module m' contains 'real function first(a)' 'real a(3)' 'first = a(1)' 'end function' end
  write p.f90 'use m' 'real, allocatable :: a(:)' 'do n = 4, 1, -1' 'a = [(i, i=1, n)]' 'print *, n, first(a)' 'end do' end
  jflang -O2 -fcheck=everything -fPIC -shared m.f90 -o libm.so
  jflang -O2 -fcheck=everything p.f90 ./libm.so
  { ./a.out 2>&1 || true; } | has 'argument 1, a, has 8 bytes, but the dummy a has 12 \(p.f90: 5\)'
}

test_leak_sanitizer_reports_only_what_is_lost() {
  write p.f90 'type t' 'real, allocatable :: a(:)' 'end type' 'type(t) kept' 'real, allocatable :: a(:)' \
    'character(:), allocatable :: s' 'real, pointer :: p' 'allocate (a(3), kept%a(5), p)' "s = 'text'" \
    "open (10, status='scratch')" "write (10, '(a)') s" 'print *, s' 'if (iargc() > 0) call lose(3)' contains \
    'subroutine lose(n)' 'integer, pointer :: lost(:)' 'allocate (lost(n))' 'lost = 1' 'print *, lost' end end
  for flags in '-fsanitize=address -O2' -fsanitize=leak; do
    # shellcheck disable=SC2086
    jflang $flags p.f90
    ./a.out
    ./a.out lose >log 2>&1 || true
    has 'p.f90:17' <log
    has '12 byte\(s\) leaked in 1 allocation' <log
  done
}

test_address_sanitizer_sees_small_automatic_arrays() {
  unit 'call s(3)' end 'subroutine s(n)' 'real a(n)' 'call t(a, n + 1)' 'print *, a(1)' end \
    'subroutine t(a, n)' 'real a(*)' 'a(:n) = 1'
  jflang -O2 -fsanitize=address p.f90
  fails ./a.out | has 'buffer-overflow'
}

test_address_sanitizer_sees_output_items() {
  unit 'real, pointer :: p(:), q(:)' 'allocate (p(4))' 'q => p(::2)' 'deallocate (p)' 'print *, q'
  jflang -fsanitize=address p.f90
  fails ./a.out | has 'heap-use-after-free .*p.f90:5'
}

test_thread_sanitizer_names_a_race() {
  write threads.c '#include <pthread.h>' 'void *bump(void *);' \
    'int main(void) { pthread_t t; int n = 0; pthread_create(&t, 0, bump, &n); bump(&n); return pthread_join(t, 0); }'
  unit 'subroutine bump(n) bind(c)' 'n = n + 1'
  jflang -fsanitize=thread -fno-fortran-main p.f90 threads.c
  { setarch -R ./a.out 2>&1 || true; } | has 'data race .*p.f90:2'
}
