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
  has '^ +3: +2:if' <counts
  has '^ +#####: +3:print' <counts
  jflang "$@" p.f90 -o program
  ./program
  [ -s program-p.gcda ]
}

overflow() { unit 'k = huge(k) - iargc()' 'do i = 1, 2' 'm = k + i' 'end do' "print *, 'went on'"; }

# effect: -ftrapv | -fcheck=overflow
test_overflow_stops() { overflow; { output -O2 "$@" || true; } | has 'overflow .* k: 2147483647 \+ 1 \(p.f90: 3\)'; }

# effect: -fno-trapv
test_overflow_wraps() { overflow; output -ftrapv "$@"; }

# effect: -fsanitize=undefined | -fsanitize=signed-integer-overflow
test_overflow_is_reported_once() {
  overflow
  output "$@" >log
  [ "$(grep -c "p.f90:3: runtime error: signed integer overflow: 2147483647 + .*'INTEGER(4)'" log)" = 1 ]
  has 'went on' <log
}

# effect: -fno-sanitize-recover | -fno-sanitize-recover=all
test_sanitizer_halts() { overflow; flang -fsanitize=undefined "$@" p.f90; fails ./a.out | lacks 'went on'; }

# effect: -fsanitize-recover | -fsanitize-recover=undefined
test_sanitizer_goes_on() { overflow; output -fsanitize=undefined -fno-sanitize-recover=all "$@" | has 'went on'; }

# effect: -fcheck=undefined | -fcheck=everything
test_undefined() { unit 'print *, k'; { output -fcheck=all "$@" || true; } | has 'k is used before it is set'; }
