# shellcheck shell=bash
# What -Mconcur promises.

# Vector functions and their scalar forms round differently, so a moving boundary would show.
test_same_bits_on_any_number_of_threads() {
  unit 'real(8), allocatable :: a(:)' 'n = 300007 + command_argument_count()' 'a = [(3d-5*i, i = 1, n)]' \
    'a = exp(a)**1.7d0 + a*a' "print '(z16)', iparity(transfer(a, [0_8]))" "print '(z16)', sum(a)"
  jflang -Mconcur -Minfo=auto-parallelization p.f90 2>&1 | has 'p.f90:[34]:.*auto-parallelization'
  OMP_NUM_THREADS=1 ./a.out >one
  for threads in 2 3 7; do
    OMP_NUM_THREADS=$threads ./a.out | diff - one
  done
}
