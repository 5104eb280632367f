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
