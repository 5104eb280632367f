# shellcheck shell=bash

# effect: -fsanitize=address
test_sanitizers_see_c() { plan "$@" c.c | has 'clang.* -fsanitize=address .*c.c'; }

# effect: -fno-sanitize=address | -fno-sanitize=all
test_no_sanitizer() { unit 'subroutine s(i)' 'i = i + 1'; symbols -fsanitize=address "$@" | lacks __asan; }

# effect: --coverage | -coverage | -fprofile-arcs | -ftest-coverage
test_coverage() {
  unit 'do i = 1, 3' 'if (i > 3) then' 'print *, i' 'end if' 'end do'
  mkdir objects
  jflang "$@" -c p.f90 -o objects/p.f90.o
  jflang "$@" objects/p.f90.o
  (cd / && "$OLDPWD/a.out")
  llvm-cov-"$(jflang -dumpversion | cut -d. -f1)" gcov -t objects/p.f90.o >counts
  has '^ +1: +1:do' <counts
  has '^ +#####: +3:print' <counts
  jflang "$@" p.f90 -o program
  ./program
  [ -s program-p.gcda ]
}
