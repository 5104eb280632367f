# shellcheck shell=bash disable=SC2016
# Sources and paths as people have them. Each gives the result of the clean one.

# Filters that turn a clean file into a saved one. COMMENT stands in a comment of every file.
crlf() { sed 's/$/\r/'; }
cr() { tr '\n' '\r'; }
marked() { printf '\357\273\277'; cat; }
tabs() { sed -E 's/^     1/\t1/; s/^ {6}/\t/; s/^(10) {4}/\1\t/; s/(define|include|if|print|=) /\1\t/; s/&$/\&\t/'; }
form_feeds() { sed -E 's/^(.*COMMENT.*)/\f\n\1\f/; s/^( *end)/\f\1/'; }
control_z() { cat; printf '\032'; }
unended() { head -c -1; }
latin1() { LC_ALL=C sed 's/COMMENT/caf\xe9 \x85\xa0\xff/'; }
utf8() { sed 's/COMMENT/café — 😀/'; }
everything() { tabs | form_feeds | latin1 | unended | crlf | marked | control_z; }

write_clean_sources() {
  write clean/fixed.f '      subroutine fixed' 'C COMMENT' "      include 'fixed.inc'" '      do 10 i = 1,' \
    '     1 2' "10    print *, n, i, 'one" "     1two'" '      end'
  write clean/fixed.inc '* COMMENT' '      parameter (n = ' '     1 7)'
  write clean/free.f90 'subroutine free' '! COMMENT' "include 'free.inc'" '!$ print *, &' '!$ n' "print *, 'one&" \
    "&two'" end
  write clean/free.inc 'parameter (n = &' '! COMMENT' '8)'
  write clean/macros.h $'#define SUM(a, b) a + \\\n b' '/* COMMENT */' '#if LEVEL == 3' '#define N 9' '#endif'
  write clean/fixed_macros.F '#include "macros.h"' '      subroutine fixed_macros' '      print *, SUM(N,' \
    '     1 1)' '      end'
  write clean/main.F90 '#include "macros.h"' 'call fixed' 'call free' 'call fixed_macros' \
    'print *, SUM(N, &' '2) ! COMMENT' end
  write clean/flags '-fopenmp' '-DLEVEL=3 fixed.f' 'free.f90 fixed_macros.F' main.F90
}

test_sources_as_saved() {
  write_clean_sources
  (cd clean && jflang @flags)
  [ "$(clean/a.out | xargs)" = '7 1 one two 7 2 one two 8 onetwo 10 11' ]
  for filter in crlf cr marked tabs form_feeds control_z unended latin1 utf8 everything; do
    mkdir $filter
    for file in clean/*.{f,F,f90,F90,inc,h} clean/flags; do $filter <"$file" >"$filter/${file#*/}"; done
    (cd $filter && jflang @flags 2>&1 && ./a.out) | xargs | cmp - <(clean/a.out | xargs)
  done
}

test_messages_give_the_same_place() {
  unit 'implicit none' 'print *, wrong'
  fails jflang -fsyntax-only p.f90 >expected
  mv p.f90 clean
  for filter in crlf cr marked control_z unended; do
    $filter <clean >p.f90
    fails jflang -fsyntax-only p.f90 | cmp - expected
  done
}

test_strings_keep_their_bytes() {
  for text in $'caf\xe9 \x85\xa0\xff' 'café — 😀' $'a\tb'; do
    write text.inc "      print '(a)', '$text'"
    write text.rsp "\"-DTEXT='$text'\""
    for file in p.f p.F p.f90 p.F90; do
      write $file "      print '(a)', '$text'" "      print 10" "10    format ('$text')" "      include 'text.inc'"
      last=$(cat text.inc)
      if [[ $file = *.F* ]]; then last="      print '(a)', TEXT"; fi
      printf '%s\n' "$last" '      end' >>$file
      LC_ALL=C flang @text.rsp $file
      ./a.out | cmp - <(printf '%s\n' "$text"{,,,})
    done
  done
}

test_paths_with_blanks_and_accents() {
  mkdir 'Mes données'
  cd 'Mes données' || return
  mkdir 'modülé s' 'tëmp s'
  write 'inclüde s/vä lue.inc' 'integer, parameter :: n = 40'
  write 'inclüde s/mä cro.h' '#define TWO 2'
  write 'sourcé s/mödule 1.f90' 'module m' "include 'vä lue.inc'" end
  write 'sourcé s/mäin 2.F90' '#include "mä cro.h"' 'use m' 'print *, n + TWO, __FILE__' end
  write 'flägs 3' '-g -MD -I "inclüde s" -J "modülé s"'
  export TMPDIR='tëmp s' LC_ALL=C
  for server in 1 0; do
    FLANG_SERVER=$server flang '@flägs 3' 'sourcé s'/* -o 'prögram 4'
    './prögram 4' | has '42 sourcé s/mäin 2.F90$'
    rm 'modülé s/m.mod' 'prögram 4'
  done
  fails flang -fsyntax-only 'sourcé s/mödule 1.f90' | has 'vä lue.inc.*mödule 1.f90'
}

test_path_in_latin_1() {
  name=$'caf\xe9'
  write "$name/$name.f90" "include 'i.inc'" end
  write "$name/i.inc" 'print *, 42'
  flang -g "$name/$name.f90" -o "$name/p"
  "$name/p" | has 42
  cd "$name" || return
  write m.f90 'module m' end
  unit 'use m' "include 'i.inc'"
  flang -c m.f90
  output | has 42
}
