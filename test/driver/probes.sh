# shellcheck shell=bash disable=SC2016 # directives have dollar signs
# What configure scripts, and the compiler itself, conclude about their surroundings.

# A script takes a low version, or none, for a Flang that has a hidden argument for complex results.
test_banner_gives_a_recent_version() {
  for clang in clang-15 clang-22; do
    FLANG_CLANG=$clang flang -v 2>banner
    [ "$(grep -oE 'version [0-9]+\.' banner | head -n 1 | tr -dc 0-9)" -ge 17 ]
    tail -n 1 banner | lacks '\.$'
  done
}

test_programs_name_the_compiler() {
  unit
  for name in flang jflang; do
    $name p.f90
    readelf -p .comment a.out | has 'flang version 99.99.1 \(JFlang [0-9.]+\)'
  done
  # These words would make OpenBLAS take it for another compiler.
  assembly | lacks 'F90 Flang|GCC:'
}

# Of the spellings that MPI libraries try, only those that are obeyed in full may be accepted.
test_spellings_of_an_unchecked_argument() {
  verdict() {
    unit interface 'subroutine send(b)' "$1 b" 'real b(*)' end 'end interface' 'call send([1, 2])'
    messages
  }
  verdict '!dir$ ignore_tkr' | has accepted
  verdict '!GCC$ ATTRIBUTES NO_ARG_CHECK ::' | has accepted
  for spelling in '!$pragma ignore_tkr' '!$PRAGMA   IGNORE_TKR' '!ibm* ignore_tkr' \
    '!dec$ attributes no_arg_check ::'; do
    verdict "$spelling" | has refused
  done
}

# The vector functions that a loop calls, for a system in root/ whose libmvec has this version.
vector_calls() {
  rm -rf root
  mkdir -p root/lib
  if [ $# = 1 ]; then
    write version.map "$1 { global: *; };"
    write empty.c 'int unused;'
    flang --target=x86_64-linux-gnu -c empty.c
    ld.lld-22 -shared --version-script=version.map empty.o -o root/lib/libmvec.so.1
  fi
  unit 'subroutine s(a, b, n)' 'real a(n), b(n)' 'a = exp(a)' 'b = erf(b)'
  symbols -O2 --target=x86_64-linux-gnu --sysroot=root
}

test_only_the_vector_functions_of_the_system() {
  vector_calls GLIBC_2.35 >calls
  has _ZGVbN4v_expf <calls
  has _ZGVbN4v_erff <calls
  vector_calls GLIBC_2.22 >calls
  has _ZGVbN4v_expf <calls
  lacks '_ZGV.*erff' <calls
  vector_calls | lacks _ZGV
}

# effect: -Hx,124,0x100000
test_comments_stay_comments() {
  unit '#define MAYBE $' 'i = 1' '!MAYBE i = 2' "print '(i0)', i"
  output -cpp -fopenmp "$@" | has '^1$'
}
