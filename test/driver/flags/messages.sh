# shellcheck shell=bash
# The flags for messages, and those that reach the stages' own switches.

extension() { unit 'real*8 x'; messages "$@"; }
two_errors() { unit 'implicit none' 'i = 1' 'j = 2'; messages "$@"; }

# effect: -Mstandard | -pedantic | -Wpedantic | -std=f2018 | -Wh,-standard
test_extensions() { extension "$@" | has '^F90-W-017'; }

# effect: -Minform=severe | -w | -std=legacy
test_no_warnings() { extension -Mstandard "$@" | lacks F90; }

# effect: -Werror
test_warnings_are_errors() { unit 'real*8 x'; fails flang -Mstandard "$@" -c p.f90; [ ! -e p.o ]; }

# effect: -Wno-error
test_warnings_are_no_errors() { extension -Mstandard -Werror "$@" | has accepted; }

# effect: -fmax-errors=1 | -ferror-limit=1
test_error_limit() { [ "$(two_errors "$@" | grep -c F90-S)" = 1 ]; }

# effect: -fdiagnostics-format=gnu
test_gnu_format() { two_errors "$@" | has '^p.f90:2:1: error: '; }

# effect: -fdiagnostics-format=numbered | -Hx,1,0x1
test_numbered_format() { two_errors "$@" | has '^p.f90:2:1: error S0038: '; }

# effect: -fno-caret-diagnostics | -fno-diagnostics-show-caret
test_no_source_line() { two_errors "$@" | lacks 'i = 1'; }

# effect: -Wm,-opt,2
test_second_stage_switches() { plan "$@" | has 'flang2 .* -opt 2 '; }

# effect: -Hx,999,1 | -Hy,999,1 | -Mx,999,1 | -My,999,1
test_unknown_xflag() { unit; messages "$@" | has 'warning: xflag 999 0x1 is unknown'; }

# effect: -fverify
test_verify() { plan "$@" | has 'flang1 .* -on [^ ]*verify'; }

# effect: -Wall | -Wunused-variable | -Werror=unused-variable
test_advice() { unit 'real x'; messages "$@" | has "'x' is never used"; }

# effect: -Wno-unused-variable | -Wno-all
test_advice_turned_off() { unit 'real x'; messages -Wall "$@" | lacks F90; }

# effect: -Werror=unused-variable
test_one_warning_is_an_error() { unit 'real x'; messages -Wall "$@" | has refused; }

# effect: -Wno-error=nonstandard
test_one_warning_is_no_error() { extension -Mstandard -Werror "$@" | has accepted; }

# effect: -std=f95 | -std=f2003
test_older_standard() { unit 'error stop'; messages -pedantic "$@" | has 'new in Fortran 2008'; }

# effect: -fdiagnostics-format=sarif
test_sarif() {
  unit 'implicit none' 'real total' "print *, 'é', totl"
  fails flang "$@" -fsyntax-only p.f90 >log
  has '^\{"runs":.*"version":"2.1.0"\}$' <log
  has '"region":\{"endColumn":19,"startColumn":15,"startLine":3\}' <log
  has '"relatedLocations":.*did you mean .total.*"ruleId":"undeclared"' <log
}

test_place_is_underlined() {
  unit 'implicit none' 'print *, total'
  messages | has '^         \^~~~~$'
}

test_unknown_warning_names() {
  unit
  messages -Wnonsense | has "^flang: warning: unknown warning option '-Wnonsense' .-Wunknown-warning-option"
  messages -Wno-nonsense | has accepted
  messages -Werror=nonsense | has refused
  messages -Werror -Wnonsense | has refused
  messages -Werror=unknown-warning-option -Wno-nonsense | has refused
  messages -Werror -Wno-unknown-warning-option -Wnonsense | has accepted
  # Ours, gfortran's, and clang's for C.
  [ "$(messages -Werror -W -Wresult-not-set -Werror=surprising -Werror=format-security -Wformat=2)" = accepted ]
}

# effect: -pedantic-errors
test_extensions_refused() { unit 'real*8 x'; messages "$@" | has refused; }
