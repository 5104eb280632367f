# shellcheck shell=bash
# What optimisation must leave as it is, beyond one run of one program.
# shellcheck disable=SC2154

test_every_intrinsic_under_kieee() {
  local kind source=$tests/../fortran/intrinsics/support/all_reals.F90
  for kind in 4 8; do
    jflang -DKIND=$kind -Kieee -ffp-contract=off -O0 "$source" -o plain
    jflang -DKIND=$kind -Kieee -ffp-contract=off -O3 -march=native "$source" -o fast
    ./plain >plain.txt
    ./fast >fast.txt
    has 'matmul\(big, big\)' <plain.txt
    diff plain.txt fast.txt
  done
}

test_shifts_at_link_time() {
  jflang -O2 -flto "$tests/../fortran/codegen/shifts_after_clearing.f90"
  ./a.out
}

test_main_allocatables_stay_in_sight() {
  unit 'real, allocatable :: a(:), b(:)' 'allocate (a(1000 + command_argument_count()))' 'a = 1' \
    'call make(b)' 'print *, sum(a), size(b)'
  sed -i '1i use maker' p.f90
  write m.f90 'module maker' contains 'subroutine make(b)' 'real, allocatable :: b(:)' 'allocate (b(900))' end end
  jflang -O2 m.f90 p.f90
  valgrind -q --leak-check=full --errors-for-leak-kinds=definite --error-exitcode=9 ./a.out
}

# LLVM may give such a store a mask with too many lanes.
test_no_masked_stores_of_bytes() {
  cat >marks.f90 <<'END'
subroutine mark(marks, x, n)
  integer(1) :: marks(n)
  real(8) :: x(n)
  where (x > 0) marks = 1
  where (x < 0) x = 0
end
END
  jflang --target=x86_64-linux-gnu -O3 -march=skylake-avx512 -S marks.f90
  has '\{%k[0-9]\}' <marks.s
  lacks 'vmovdqu8.*\) \{%k' <marks.s
}
