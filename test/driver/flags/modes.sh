# shellcheck shell=bash
# The flags that say what a command produces.

# effect: -c
test_object() { unit; flang "$@" p.f90; nm p.o | has 'T MAIN_'; [ ! -e a.out ]; }

# effect: -S
test_assembly() { unit; flang "$@" p.f90; has '^MAIN_:' <p.s; }

# effect: -E
test_preprocess() { unit '#define N 42' 'i = N'; flang "$@" p.f90 | has 'i = 42'; }

# effect: -emit-llvm
test_optimised_ir() {
  unit 'subroutine s(i)' 'j = 6' 'i = 7 * j'
  flang -O1 -S "$@" p.f90
  has 'store i32 42' <p.ll
  flang -c "$@" p.f90
  llvm-dis-22 <p.bc | has '@s_'
}

# effect: -emit-flang-llvm
test_raw_ir() { unit 'integer j(2)' 'j(1) = 6'; flang -O2 "$@" p.f90; has 'store i32 6' <p.ll; }

# effect: -fsyntax-only
test_syntax_only() { unit 'module m'; flang "$@" p.f90; [ "$(echo *)" = 'm.mod p.f90' ]; }

# effect: -fparse-only
test_parse_only() { unit 'use absent'; flang "$@" p.f90; unit 'x = = 1'; fails flang "$@" p.f90; }

# effect: -o prog | -oprog
test_output_name() { unit; flang "$@" p.f90; ./prog; }

# effect: -x f95 | -xf95 | -x f95-cpp-input
test_language() { write p.txt 'end'; flang "$@" p.txt; ./a.out; }

# effect: -save-temps | --save-temps
test_save_temporaries() { unit; flang "$@" p.f90; [ "$(echo p.*)" = 'p.f90 p.ilm p.ll p.o' ]; }

# effect: -v | --verbose
test_verbose() {
  unit
  flang "$@" -Kieee -Mstandard p.f90 2>log
  has '/flang1 p.f90 .*-ieee 1 .*-standard' <log
  has '/flang2 ' <log
  has '/(ld"|collect2) .*-lflangmain' <log
  ./a.out
}

# effect: -###
test_dry_run() { unit; flang "$@" p.f90 2>&1 | has '/flang1" "p.f90"'; [ "$(echo *)" = p.f90 ]; }

including() { write 'a b.inc' 'i = 1'; unit "include 'a b.inc'"; }

# effect: -M | -MM
test_print_rule() { including; flang "$@" p.f90 | tr -d '\n' | has '^p.o: \\ +p.f90 \\ +.*a\\ b.inc$'; }

# effect: -MD | -MMD
test_write_rule() {
  write m.f90 'module m' end
  unit 'use m'
  flang -c m.f90
  flang "$@" -c p.f90 -o q.o
  has '^q.o:' <q.d
  has 'm\.mod' <q.d
}

# effect: -MF rule | -MFrule
test_rule_file() { including; flang -MD "$@" -c p.f90; has '^p.o:' <rule; }

# effect: -MT $(x) | -MT$(x)
test_rule_target() { including; flang -M "$@" p.f90 | has '^[$]\(x\):'; }

# effect: -MQ $(x) | -MQ$(x)
test_quoted_rule_target() { including; flang -M "$@" p.f90 | has '^[$][$]\(x\):'; }

# effect: -MP
test_phony_rules() { including; flang -M "$@" p.f90 | has 'b.inc:$'; }

# effect: --help | -help
test_help() { flang "$@" | has '^  -Mfree, -Mfreeform'; }

# effect: -V
test_vendor() { flang "$@" | has '^JFlang .* as Portland Group'; }

# effect: --version
test_version() {
  flang "$@" >version
  head -n 1 version | has '^clang version [0-9]+\.[0-9]+'
  has 'JFlang [0-9]' <version
  lacks 'F90 Flang' <version
}

# effect: -dumpversion
test_llvm_version() { FLANG_CLANG=clang-15 flang "$@" | has '^15\.'; }

# effect: -dumpmachine | -print-target-triple
test_machine() { flang --target=aarch64-linux-gnu "$@" | has '^aarch64-'; }

# effect: -print-search-dirs | --print-search-dirs
test_search_directories() { flang "$@" | has '^libraries: =[^:]*/dist/lib/by-path:[^:]*/dist/lib:'; }

# effect: -print-file-name=libflang.so | --print-file-name=libflang.a | -print-file-name=libm.so
test_file_name() { [ -f "$(flang "$@")" ]; }

# effect: -print-prog-name=ld | --print-prog-name=ld
test_program_name() { "$(flang "$@")" --version | has 'GNU|LLD'; }

# effect: --server restart
test_server_action() { fails flang "$@" | has "'--server status'"; }

# effect: -Mlist
test_listing() {
  unit 'i = 1' 'j = 2 +'
  fails flang "$@" -c p.f90
  has '^\(    1\) i = 1$' <p.lst
  grep -A1 '(    2) j' p.lst | has '^\*+ error: '
}

# effect: -Mnolist
test_no_listing() { unit; flang -Mlist "$@" -c p.f90; [ ! -e p.lst ]; }

# effect: -Mkeepasm
test_kept_assembly() { unit 'print *, 42'; output "$@" | has 42; has MAIN_ <p.s; }

# effect: -noswitcherror
test_unknown_flags_forgiven() {
  unit 'print *, 42'
  flang -Mnonsense -mnonsense p.f90 "$@" 2>log
  has "warning: unknown flag '-Mnonsense'" <log
  has "warning: unknown flag '-mnonsense'" <log
  ./a.out | has 42
  fails flang "$@" -ff2c p.f90
}

# effect: -print-resource-dir | -print-libgcc-file-name | -print-effective-triple
test_answer_of_clang() { flang "$@" | has '/lib/|-linux-'; }

# effect: -fc-prototypes
test_c_prototypes() {
  unit 'module m' 'use iso_c_binding' \
    'type, bind(c) :: cell' 'integer(c_int) :: class(2, 3)' 'type(c_ptr) :: next' 'type(c_funptr) :: f' 'end type' \
    'real(c_double), bind(c, name="Scale") :: factor = 2' contains \
    'real(c_double) function pick(c, n, z, ok) bind(c)' 'type(cell), intent(in) :: c' 'integer(c_long), value :: n' \
    'complex(c_float_complex), optional :: z' 'logical(c_bool), value :: ok' 'pick = factor * c%class(2, n)' end \
    'subroutine whole(a) bind(c)' 'real(c_float) :: a(:)' end 'subroutine hidden' end
  flang "$@" -c p.f90 >m.h
  has '^void whole\(struct CFI_cdesc_t \*a\);' <m.h
  lacks hidden <m.h
  write c.c '#include "m.h"' 'int main(void) { cell c = {0}; c.class_[2][1] = 7; Scale = 3; return pick(&c, 3, 0, true) != 21; }'
  flang -Werror -Wall c.c p.o
  ./a.out
  flang -Werror -fsyntax-only -x c++ m.h
}

# effect: -fc-prototypes-external
test_c_prototypes_of_externals() {
  unit 'character(*) function cut(s, n)' 'character(*) s' 'external other' 'call other' 'cut = s(n:)' end \
    'subroutine other' end 'integer function twice(i)' 'twice = 2*i'
  flang "$@" -c p.f90 >m.h
  write c.c '#include "m.h"' \
    'int main(void) { char r[2]; int32_t n = 3; cut_(r, 2, "abcd", &n, 4); return r[1] != 100 || twice_(&n) != 6; }'
  flang -Werror c.c p.o
  ./a.out
}
