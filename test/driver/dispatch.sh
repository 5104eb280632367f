# shellcheck shell=bash disable=SC2154 # the runner sets tests
# A program with procedures for AVX2 still runs on any x86-64 processor.

is_x86_64() { [ "$(uname -m)" = x86_64 ]; }

kernel() {
  write k.f90 'subroutine grow(a, n)' 'real(8) :: a(n)' 'do i = 1, n' 'a(i) = a(i)**1.5d0 + exp(a(i))' \
    'end do' end
}

test_old_and_new_processors() {
  is_x86_64 || return 0
  jflang -O2 -g "$tests/../fortran/optimizations/processor-dispatch/results.f90"
  qemu-x86_64 -cpu core2duo ./a.out
  kernel
  unit 'real(8) :: a(99) = 4' 'call grow(a, 99)' "print '(f0.6)', a(50)"
  jflang -O2 k.f90 p.f90
  qemu-x86_64 -cpu core2duo -d in_asm -D old.log ./a.out | has '^62.598150$'
  qemu-x86_64 -cpu max -d in_asm -D new.log ./a.out | has '^62.598150$'
  has 'IN: grow_.sse2' <old.log
  has 'IN: grow_.avx2' <new.log
}

test_flags_that_name_the_processor_leave_one_version() {
  is_x86_64 || return 0
  kernel
  for flag in -march=nehalem -march=haswell -mno-avx -Os; do
    jflang -O2 "$flag" -c k.f90
    [ "$(nm k.o | grep -c grow_)" = 1 ]
  done
}
