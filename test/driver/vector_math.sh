# shellcheck shell=bash disable=SC2154 # the runner sets tests and dist
# The runtime's own vector functions.

test_coefficients_are_those_of_the_script() {
  "$tests/../../tools/coefficients.py" | diff - "$tests/../../runtime/intrinsics/vector_coefficients.h"
}

# Only a processor with AVX2 can run them.
test_stated_accuracy() {
  grep -qw avx2 /proc/cpuinfo || return 0
  cc -O2 -mavx2 "$tests/vector_math/accuracy.c" "$dist/lib/libflang.a" -lm -o accuracy
  ./accuracy
}
