# shellcheck shell=bash disable=SC2154,SC2016 # the runner sets dist and tests
# The driver as a whole: its names, its files, its messages, and the two stages as commands.

test_examples() {
  flang -O2 "$tests/../../examples/primes.f"
  ./a.out | has '46 primes up to 200'
  jflang "$tests/../../examples/integrate.f90"
  ./a.out | has '32 +3.1415926535'
}

test_names_select_defaults() {
  unit "print *, len('\\n')"
  ln -s "$dist/bin/flang" f77
  ln -s "$dist/bin/jflang" f23
  ln -s "$dist/bin/flang" jflang
  for name in flang flang-classic ./f77; do $name p.f90; ./a.out | has ' 1$'; done
  for name in jflang ./f23 ./jflang; do $name p.f90; ./a.out | has ' 2$'; done
}

test_macros_of_each_name() {
  unit 'linux unix __FLANG __flang__ __flang_major__ __JFLANG__ __linux__ __GNUC__'
  flang -E p.f90 | has '^1 1 1 __flang__ __flang_major__ 1 1 __GNUC__'
  jflang -E p.f90 | has '^linux unix __FLANG 1 22 1 1 __GNUC__'
}

test_moved_installation() {
  cp -a "$dist" 'moved à'
  unit 'print *, 42'
  FLANG_SERVER=0 'moved à/bin/flang' p.f90
  ./a.out | has 42
  readelf -d a.out | has "PATH.*$PWD/moved "
}

test_suffixes() {
  for suffix in f for FOR f77 ftn F fpp FPP; do write "p.$suffix" 'C fixed' '      end'; done
  for suffix in f90 f95 f03 f08 f18 F90 F95 F03 F08; do write "p.$suffix" 'continue' end; done
  flang -fsyntax-only p.*
  for suffix in F fpp FPP F90 F95 F03 F08; do write "q.$suffix" '#error preprocessed'; done
  [ "$(fails flang -fsyntax-only q.* | grep -c '^F90-.*preprocessed')" = 7 ]
  fails flang -c p.txt | has "'p.txt' has no source file's suffix"
}

test_include_search_order() {
  write src/p.f90 "include 'i.inc'" end
  for place in first second src .; do write $place/i.inc "print *, 'in $place'"; done
  for place in first second src .; do
    flang -Ifirst -Isecond src/p.f90
    ./a.out | has "in $place\$"
    rm $place/i.inc
  done
}

test_module_search_order() {
  for place in modules included .; do
    write $place/m.f90 'module m' "character(*), parameter :: place = '$place'" end
    flang -fsyntax-only -module $place $place/m.f90
  done
  unit 'use m' "print *, 'in ', place"
  for place in modules included .; do
    output -Iincluded -Jmodules | has "in $place\$"
    rm $place/m.mod
  done
}

test_response_files() {
  unit 'print *, WORDS'
  write outer '-cpp @inner'
  printf '\357\273\277"-DWORDS=%s"\r\n-o "my program"' "'a b'" >inner
  flang @outer p.f90
  './my program' | has 'a b'
  write loop @loop
  fails flang @loop | has 'error: '
}

test_streams_and_odd_names() {
  echo 'print *, 1; end' | flang - -o first
  flang -x f95 <(echo 'print *, 2; end') -o second
  write 'a "b" é.f90' 'print *, 3' end
  LC_ALL=C flang -c 'a "b" é.f90'
  flang 'a "b" é.o' -o third
  [ "$(./first; ./second; ./third)" = "$(printf '%13d\n' 1 2 3)" ]
  flang -c 'a "b" é.f90' -o /dev/null
  [ -c /dev/null ]
}

test_mixed_languages_and_namesakes() {
  write a/s.f90 'subroutine s' 'call t' end
  write b/s.f90 'subroutine t' 'print *, 42' end
  write main.c 'void s_(void);' 'int main(void) { s_(); return 0; }'
  mkdir temporary
  TMPDIR=temporary flang main.c a/s.f90 b/s.f90
  ./a.out | has 42
  rmdir temporary
}

test_main_program_in_a_library() {
  unit 'print *, 42'
  flang -c p.f90
  ar qcs libp.a p.o
  flang libp.a
  ./a.out | has 42
}

test_library_before_its_user() {
  write s.f90 'subroutine s' 'print *, 42' end
  flang -shared -fPIC s.f90 -o libs.so
  unit 'call s'
  flang -L . -ls p.f90 -Wl,-rpath,"$PWD"
  ./a.out | has 42
}

test_old_link_lines() {
  unit 'print *, 42'
  flang -c p.f90
  cc p.o -L"$dist/lib" -lflangmain -lflang -lflangrti -lpgmath -lompstub -lm
  LD_LIBRARY_PATH=$dist/lib ./a.out | has 42
}

test_system_blas() {
  unit 'double precision a(2, 2), c(2, 2)' 'complex(8) z(2), zdotc' \
    'data a /1, 2, 3, 4/, z /(1, 2), (3, 4)/' \
    "call dgemm('T', 'N', 2, 2, 2, 1d0, a, 2, a, 2, 0d0, c, 2)" \
    "print '(6f5.0)', c, zdotc(2, z, 1, z(2), 0)"
  flang p.f90 -lblas
  ./a.out | has '^   5.  11.  11.  25.  36.  -2.$'
}

test_message_forms() {
  printf 'program demo\n\timplicit none\n\tprint *, "é", i\nend\n' >p.f90
  fails jflang -c p.f90 >log
  sed -n 1p log | has "^p.f90:3:17: error: .*'i'"
  [ "$(sed 1d log)" = "$(printf '\tprint *, "é", i\n\t              ^')" ]
  fails flang -c p.f90 >log
  sed -n 1p log | has '^F90-S-0038-.* \(p.f90: 3\)$'
  tail -n 1 log | has '^  0 inform,   0 warnings,   1 severes, 0 fatal for demo$'
}

test_long_line_is_cut_around_the_caret() {
  unit 'implicit none' "print *, $(printf '1, %.0s' {1..900})wrong"
  fails jflang -c p.f90 >log
  has '^\.\.\..*wrong$' <log
  [ "$(wc -L <log)" -lt 220 ]
}

test_failure_leaves_no_output() {
  write good.f90 'subroutine s' end
  unit 'x = = 1'
  touch p.o a.out
  fails flang -c p.f90 absent.f90 good.f90 | has "cannot read 'absent.f90': No such file"
  fails flang p.f90 good.f90
  [ "$(echo *)" = 'good.f90 good.o p.f90' ]
}

test_output_never_replaces_an_input() {
  unit
  fails flang p.f90 -o ./p.f90 | has 'is also an input'
  fails flang -c p.f90 -o p.f90 | has 'is also an input'
  fails flang1 p.f90 -output p.f90 | has 'is also an input'
  has end <p.f90
}

test_bad_commands() {
  unit
  fails flang | has 'no input files'
  fails flang -Mfre p.f90 | has "unknown flag '-Mfre'; did you mean '-Mfree'"
  fails flang -Mdir p.f90 | has 'unknown flag'
  fails flang -Mallocatable=08 p.f90 | has 'expected one of 03, 95'
  fails flang p.f90 -o | has 'needs a value'
  fails flang -march=abacus p.f90 | has "clang refuses '-march=abacus'"
  fails flang -c p.f90 p.f90 -o x.o | has '-o names one file'
  fails flang -c p.f90 -o absent/p.o | has "cannot write 'absent/p.o'"
  write bad.ll 'not IR'
  fails flang -c bad.ll | has 'expected top-level entity'
}

test_choice_of_llvm() {
  unit 'print *, 42'
  FLANG_CLANG=clang-15 output -O2 | has 42
  fails env FLANG_CLANG=absent flang p.f90 | has "FLANG_CLANG names 'absent'"
  mkdir bin
  ln -s "$(command -v java)" bin
  fails env PATH="$PWD/bin" "$dist/bin/flang" p.f90 | has 'LLVM 15 or later is needed.*apt-get install'
  ln -s "$(command -v clang-15)" bin/clang
  PATH=$PWD/bin "$dist/bin/flang" -dumpversion | has '^15\.'
  ln -s "$(command -v clang-22)" bin
  PATH=$PWD/bin "$dist/bin/flang" -dumpversion | has '^22\.'
}

test_missing_java() {
  fails env FLANG_JAVA=absent flang --version | has 'needs Java 17'
}

# The plan that -### prints is the way through the separate stages.
test_objects_are_identical_every_way() {
  cp "$tests"/../../examples/*.f* .
  for flags in '' '-O2 -g -fPIC' '-O3 -march=haswell -r8 -Mrecursive -ffast-math'; do
    read -ra words <<<"$flags"
    for name in flang jflang; do
      $name "${words[@]}" -c primes.f integrate.f90
      cat primes.o integrate.o >served
      rm ./*.o
      $name -### "${words[@]}" -c primes.f integrate.f90 2>&1 | grep '^ "' | sh -e
      cat primes.o integrate.o | cmp - served
    done
    rm ./*.o
    FLANG_SERVER=0 jflang "${words[@]}" -c primes.f integrate.f90
    cat primes.o integrate.o | cmp - served
  done
}

test_stages_take_classic_switches() {
  write p.f 'print *, N' end
  flang1 p.f -opt 2 -terse 1 -inform warn -nohpf -nostatic -x 19 0x400000 -quad -tp px -vect 48 \
    -freeform -preprocess -def N=42 -stbfile p.stb -modexport p.cmod -modindex p.cmdx -output p.ilm
  flang2 p.ilm -ieee 1 -fn p.f -opt 2 -astype 0 -target x86_64-unknown-linux-gnu -stbfile p.stb -asm p.ll
  flang p.ll
  ./a.out | has 42
  flang1 -es -freeform -preprocess -def N=7 p.f | has 'print \*, 7'
  fails flang1 p.f -wrong | has "unknown flang1 switch '-wrong'"
  fails flang2 p.f | has 'is not valid ILM'
}

test_generated_documents() {
  has '`-Mfree`, `-Mfreeform`' <"$dist/share/doc/jflang/flags.md"
  has '^\\fB\\-Mfree, ' <"$dist/share/man/man1/jflang.1"
  bash -c 'source "$1"; COMP_WORDS=(flang -Mnofreef) COMP_CWORD=1 COMP_LINE="flang -Mnofreef"
    _complete_flang; echo "${COMPREPLY[*]}"' - "$dist/share/bash-completion/completions/flang" |
    has '^-Mnofreeform$'
}
