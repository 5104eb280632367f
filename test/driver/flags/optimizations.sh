# shellcheck shell=bash
# The flags that control single optimisations.

# Lines 3 and 4 each pass a small extent.
calls() {
  unit 'subroutine s(a)' 'real a(9)' 'call t(a, 2)' 'call t(a, 3)' \
    contains 'subroutine t(v, n)' 'intent(in) n' 'real v(n)' 'v = 2*v' 'call show' end
  jflang -fverify "$@" -c p.f90 2>&1 && echo compiled
}

# effect: -fdisable=specialize | -fdisable=loop-fusion,specialize | -fdisable=all
test_disabled() { calls -O2 -Minfo=specialize "$@" | lacks 'specialize'; }

# effect: -fenable=specialize | -fenable=all
test_enabled() { calls -Minfo=specialize "$@" | has '^p.f90:3:1: remark: specialize: calls a copy'; }

# effect: -fopt-limit=1
test_limited() {
  calls -fenable=specialize -Minfo "$@" >said
  has '^p.f90:3:1: remark: application 1, the last that -fopt-limit allows, is of specialize' <said
  lacks '^p.f90:4:' <said
}

test_limit_that_is_not_reached_gives_the_count() {
  calls -fenable=specialize -fopt-limit=9 | has '2 applications of optimisations, with -fopt-limit=9'
  calls -O3 -fopt-limit=0 | has ' 0 applications'
}

test_none_is_on_without_optimisation() { calls -O0 -fopt-limit=9 | has ' 0 applications'; }

test_routine_optimisations_are_reported_only_by_name() {
  calls -O2 -Minfo | lacks 'argument-promises'
  [ "$(calls -O2 -Minfo=argument-promises | grep -c '^p.f90:6:.*argument-promises')" = 1 ]
}

test_limit_covers_the_second_stage() {
  unit 'recursive subroutine s(n)' 'if (n > 0) call s(n - 1)'
  ir -fenable=internalize-recursion -fopt-limit=1 | has 'define internal .*s_.recursive'
  ir -O2 -fopt-limit=0 | lacks 's_.recursive'
}

test_first_version_of_ilm_is_optimised_by_the_level() {
  unit 'recursive subroutine s(n)' 'if (n > 0) call s(n - 1)'
  flang1 p.f90 -output p.ilm
  flang2 -opt 2 p.ilm | lacks 's_.recursive'
  sed -i '1s/[0-9]*$/1/' p.ilm
  flang2 -opt 2 p.ilm | has 's_.recursive'
}

test_last_flag_wins_whatever_the_level() {
  calls -fdisable=all -fenable=specialize -O0 -Minfo | has 'specialize:'
  calls -fenable=specialize -fdisable=all -O3 -Minfo | lacks 'specialize:'
  calls -Os -Minfo | lacks 'specialize:'
  calls -fenable=specialize -Os -Minfo | has 'specialize:'
}

test_unknown_name_lists_the_known_ones() {
  for flag in -fdisable -fenable -fdump-after -Minfo -Mneginfo; do
    fails calls "$flag=fusion" | has "invalid value 'fusion'.*loop-fusion"
  done
}

test_missed_optimisation_gives_its_reason() {
  unit 'subroutine s(a)' 'real a(9)' 'call t(a, '{2..8}')' \
    contains 'subroutine t(v, n)' 'intent(in) n' 'real v(n)' 'v = 2*v' 'call show' end
  jflang -O2 -Mneginfo -c p.f90 2>&1 |
    has "^p.f90:9:1: remark: specialize not applied: 't' is too long, or has too many copies"
}

test_dumps_know_the_names() {
  calls -O2 -fdump-after=specialize | has '^== std of t[$][0-9]+ after specialize'
  calls -O0 -fdump-after=specialize | has '^== std of t after expand'
  calls -O2 -fdump-after=loop-fusion | has '^== std of t after loop-fusion'
  calls -O2 -fdump-after=copy-unrolling | has '^== std of t after expand'
  calls -O2 -fdump-after=alias-promises | has '^== .* after lower'
  calls -O3 -ftime-report | has '^  specialize  *[0-9.]+ ms'
  calls -O2 -fdump-html
  python3 -c '
import base64, re, zlib
for data in re.findall(r"(?:data-unit|id=.dictionary)[^>]*>([^<]*)</script>", open("p.f90.html").read()):
    print(ascii(zlib.decompress(base64.b64decode(data))))' >unpacked
  has 'stage;specialize;' <unpacked
  has '<b>argument-promises</b>' <unpacked
  calls -O2 -ftime-report | has '^  argument-promises +[0-9]+  lower'
}

test_stage_switches_carry_the_controls() {
  calls -### -fenable=specialize -fdisable=loop-fusion -fopt-limit=1 -Minfo=specialize |
    has 'flang1.*-enable.*specialize.*-disable.*loop-fusion.*-opt-limit.*1.*-info.*specialize'
  flang1 -jflang -enable specialize -opt-limit 1 -info specialize p.f90 -output p.ilm 2>&1 |
    has 'application 1, the last'
}
