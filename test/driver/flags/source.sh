# shellcheck shell=bash
# The flags that govern how source is found and read.

# effect: -Mfree | -Mfreeform | -ffree-form | -fno-fixed-form
test_free_form() { write p.f 'continue' end; flang -Mfixed "$@" -fsyntax-only p.f; }

# effect: -Mfixed | -Mnofree | -Mnofreeform | -ffixed-form | -fno-free-form
test_fixed_form() { write p.f90 'C a comment' '      E N D'; flang -Mfree "$@" -fsyntax-only p.f90; }

# effect: -Mextend | -ffixed-line-length-132 | -ffixed-line-length=80 | -ffixed-line-length-none
test_line_length() {
  printf '      print *, 1%60s+1\n      end\n' '' >p.f90
  output -Mfixed "$@" | has ' 2$'
}

d_line() { write p.f90 '      i = 1' 'D     i = 2' '      print *, i' '      end'; }

# effect: -Mdlines | -fd-lines-as-code
test_d_lines() { d_line; output -Mfixed "$@" | has ' 2$'; }

# effect: -Mnodlines | -fd-lines-as-comments
test_no_d_lines() { d_line; output -Mfixed -Mdlines "$@" | has ' 1$'; }

# effect: -Mnobackslash | -fbackslash | -Hy,124,0x40
test_escapes() { unit "print *, len('\\n')"; output -Mbackslash "$@" | has ' 1$'; }

# effect: -Mbackslash | -fno-backslash | -Mstandard | -Hx,124,0x40
test_no_escapes() { unit "print *, len('\\n')"; output "$@" | has ' 2$'; }

# effect: -Mpreprocess | -cpp
test_preprocess() { unit 'print *, __LINE__'; output "$@" | has ' 1$'; }

# effect: -nocpp
test_no_preprocess() { write p.F90 'n = 1' end; flang -Dn=2 "$@" -fsyntax-only p.F90; }

# effect: -DN=1 | -D N=1 | -DN
test_define() { unit 'i = N'; flang -E "$@" p.f90 | has 'i = 1'; }

# effect: -UN | -U N
test_undefine() { unit 'i = N'; flang -E -DN "$@" p.f90 | has 'i = N'; }

# effect: -P
test_no_markers() { unit; flang -E "$@" p.f90 | lacks '^#'; }

# effect: -dM
test_list_macros() { unit; flang -E "$@" p.f90 | has '^#define __FLANG_MAJOR__ 99$'; }

# effect: -Hx,123,0x4000000
test_old_macros() { unit; flang -E -dM "$@" p.f90 | has '__PGIF90__'; }

# effect: -Id | -I d | -isystem d | -isystemd
test_include_directory() {
  write d/i.inc 'integer i'
  write d/m.f90 'module m' end
  (cd d && flang -fsyntax-only m.f90)
  unit 'use m' "include 'i.inc'"
  messages "$@" | has accepted
}

# effect: -module d | -Jd | -J d | -module-dir d | -module-dird
test_module_directory() {
  mkdir d
  unit 'module m'
  flang "$@" -c p.f90
  [ -f d/m.mod ]
  unit 'use m'
  messages "$@" | has accepted
}

# effect: -Hx,59,0x2
test_ignore_directives() { unit 'i = 1' '!dir$ unroll ((('; messages "$@" | lacks F90; }

test_nested_include_finds_the_neighbours_of_the_main_file() {
  write s/deep/outer.h "include 'deep/inner.h'" '#include "top.h"'
  write s/deep/inner.h 'i = 6'
  write s/top.h 'j = 7'
  write s/main.F90 '#include "deep/outer.h"' 'print *, i * j' end
  flang s/main.F90
  ./a.out | has 42
}
