# shellcheck shell=bash disable=SC2154,SC2016
# The table dumps, of dumps/sample.f90.

sample() { cp "$tests/dumps/sample.f90" "${1:-p.f90}"; }
dump() { sample; flang "$@" -emit-flang-llvm -o p.ll p.f90; }
classic() { dump -Hq,0,1 "$@" 2>&1; }
named() { classic -fdump-procedure="${3:-scale}" "-Hqq,$1,$2"; }

# effect: -fdump=std
test_statements() { dump "$@" | has '^ +2 +[0-9]+ +7 +v = v\*s \+ 1\.0$'; }

test_each_table() {
  dump -fdump=ast | has 'BINARY type=[0-9]+ shape=[0-9]+ .*operator=MUL .*! v\*s$'
  dump -fdump=asd | has 'subscript=[0-9]+  ! \(1_8:int\(count, 8\)\)'
  dump -fdump=argt | has 'argument=.*! \(a, 11, 2\.0\)'
  dump -fdump=astli | has 'item=.*! \(\(real\(i, 4\), i = 1, 10\)\)'
  dump -fdump=sym | has 'name=v .*flags=DUMMY.*line=[0-9]+  ! real\(4\) :: v\(2:'
  dump -fdump=dtype | has 'REAL kindParameter=4  ! real\(4\)'
  dump -fdump=const | has 'INTEGER .*low=11  ! 11'
  dump -fdump=ilm | has 'BINARY .*line=7 .*operator=MULTIPLY'
  dump -fdump=stats | has '^Ilm +[1-9][0-9]* rows'
  dump -fdump=abi | has '^Call plans'
  dump -fdump=sym,dtype | lacks '^== std'
}

test_statements_read_as_fortran() {
  local lines=(
    'real :: a(4), b(4)' 'real, allocatable :: h(:)' 'real, pointer :: p(:)' 'character(9) :: s'
    'x = -(x + y)*z**(-i) - (y - z)' "s = 'it''s' // s" 'if (x > y .or. .not. i == 1) then'
    'else if (x <= y) then' 'where (a > b)' 'elsewhere' 'end where' 'end if' 'select case (i)'
    'case (1, 3:5)' 'case default' 'end select' 'do i = 1, n, 2' 'end do' 'associate (q => a + b)'
    'a = [q]' 'end associate' 'if (i) 10, 10, 10' '10 allocate (h, source=a, stat=i)' 'deallocate (h)'
    'p => null()' "error stop 'no'"
  )
  unit "${lines[@]}"
  flang -fsyntax-only -fdump=std p.f90 >out
  for line in "${lines[@]:4}"; do
    [ "$line" = 'end associate' ] || grep -qF -- " ${line#10 }" out
  done
}

test_shapes_are_the_scalarizers() {
  unit 'subroutine s(a, b)' 'real :: a(:), b(:)' 'a = 2*b'
  flang -fdump=shd,std -fdump-after=expand -c p.f90 >out
  extent=$(sed -n 's/.*! a has shape (1:\(.*\))$/\1/p' out)
  [ -n "$extent" ]
  grep -F -- "$extent - 1_8" out | has ' do '
  flang -fdump=shd -c p.f90 | grep -F "(1:$extent)" | has 'lower='
  flang -Hq,0,1 -Hqq,transform,shape -c p.f90 2>&1 | grep -F "=$extent " | has '^dim:0   lwb:[0-9]+=1   upb:'
}

# effect: -fdump-after=order | -fdump-after=all | -fdump-after=check,order
test_after_a_pass() { dump -fdump=std "$@" | has '^== std of demo after order$'; }

test_all_passes() {
  [ "$(dump -fdump-after=all | sed -n 's/^== std of scale after //p' | xargs)" = 'check order entry expand' ]
}

# Scripts name these, whichever passes a level runs.
test_released_names_of_passes() {
  local level pass
  for level in -O0 -O2; do
    for pass in check order entry expand; do
      dump $level -fdump-after=$pass | has "^== std of scale after $pass$"
      classic $level "-Hqq,$pass,std" | has '^std:'
    done
    for pass in parser staticunused bblock inliner unconditional optalloc ipa process-align pointsto pstride transform fini; do
      classic $level "-Hqq,$pass,std" | has '^std:'
    done
  done
}

# effect: -fdump-procedure=SCALE
test_one_procedure() {
  dump -fdump=std,sym,ilm "$@" >out
  has 'std of scale' <out
  has 'operator=MULTIPLY' <out
  lacks 'demo|MAIN|line=18' <out
}

# effect: -fdump-format=json
test_json() {
  dump -fdump=std,shd,stats "$@" | python3 -c '
import json, sys
dump = json.load(sys.stdin)
assert (dump["format"], dump["version"], dump["source"]) == ("jflang-dump", 1, "p.f90")
tables = {(t["table"], t["unit"]): t["rows"] for t in dump["tables"]}
first, second, _ = tables["std", "scale"]
assert (second["line"], second["text"], second["fields"]["previous"]) == (7, "v = v*s + 1.0", first["id"])
assert any("injected=1\"> caf\u00e9" in row["text"] for row in tables["std", "demo"])
assert len(tables["shd", "scale"][0]["elements"]) == 1 and dump["stats"]["ast"] > 0'
}

test_symbols_show_the_notes_of_passes() {
  write p.f90 'subroutine s(n, k)' 'integer, value :: k' 'real :: w(n)' 'call t(w)' 'end'
  flang -c -fdump=sym -fdump-after=check p.f90 | lacks 'savedShape|onHeap|parameters'
  flang -c -fdump=sym -fdump-after=entry p.f90 >dump.txt
  has 'name="?s"? .*parameters=' <dump.txt
  has 'name="?k"? .*byValue' <dump.txt
  has 'name="?w"? .*savedShape=.*onHeap' <dump.txt
}

test_checking_alone_and_modules_without_code() {
  write p.f90 'module m' 'real :: x(3)' 'end'
  flang -fsyntax-only -fdump=sym,shd p.f90 | has '! \(1:3\)'
  flang -c -fdump=sym -fdump-after=expand p.f90 | has '^== sym of m after expand'
}

test_unknown_names_are_refused() {
  sample
  fails flang -c -fdump=tree p.f90 | has 'one of ast, std'
  fails flang -c -fdump-after=vectorize p.f90 | has 'one of check, .*order, entry, instrument, expand'
}

test_dumps_change_no_code() {
  sample
  flang -c p.f90 -o plain.o
  flang -c p.f90 -Hq,4,256 -fdump-html -fdump=ast,sym -fdump-after=all >/dev/null
  cmp plain.o p.o
}

# effect: -Hq,4,256
test_classic_ast() {
  classic "$@" >out
  has '^AST Table$' <out
  has '^binop       hshlk/std:    0  type:real  alias:    0  callfg:0 opt=\(0,0\)$' <out
  has '^aptr:[ 0-9]{5}  lop :[ 0-9]{5}  rop:[ 0-9]{5}  optype:3$' <out
  has '^  \[0\]\.  lwb:[ 0-9]{6}   upb:[ 0-9]{6}  stride:[ 0-9]{6}$' <out
}

test_classic_numbers() {
  classic | has '^\{flang after bblock$'
  classic -Hq,5,2 | has '^std:    2\.  lineno:7      label:0    \(\)  ast:[0-9]+$'
  classic -Hq,4,768 | has '^AST Hash Table'
  classic -Hq,5,1 | has '^s {40}real variable$'
  classic -Hq,5,1 | lacks '^bound\$'
  classic -Hq,5,4 | has '^bound\$'
  classic -Hq,5,1 -fdump-procedure=scale | lacks '^demo '
  classic -Hq,5,9 -fdump-procedure=scale | has '^demo '
  classic -Hq,5,16 | has '^dtype:[0-9]+ +double precision'
  classic -Hq,10,2 | has '^goto label'
  classic -Hq,47,4 | has '^subprogram 3 demo:'
  classic -Hq,1,1 | has '^line 7: v = v\*s \+ 1\.0$'
  classic -Hq,2,1 | has '^Parse tree'
  classic -Hq,0,8 | has '^  expand +[0-9]+ millisecs'
  classic -Hq,0,512 | has '^Ast +[1-9][0-9]* rows'
  unit 'implicit none' 'x = 1'
  fails flang -c -Hq,0,2 p.f90
  has '^F90-S-0038-.*\(p\.f90: 2\)' <p.qdbf
}

# effect: -Hqq,parser,std
test_classic_statements() {
  classic "$@" >out
  has '^subprogram 2 scale:$' <out
  has '^std:2  ast:[0-9]+  lineno:7  prev:1  next:3  atype:assign$' <out
}

test_classic_names() {
  named parser sstd | has '^std:2    ast:[0-9 ]{5} lineno:7     v = v\*s \+ 1\.0$'
  named parser ast | has '^AST Table'
  named parser nast | has '^ast:[0-9]+  atype:binop  type:real  alias:0  callfg:0  lop:[0-9]+'
  named parser stdp | has '^std:2  ast'
  for name in stdtree stdtrees; do named parser $name | has '^    ast:[0-9]+  atype:binop  v\*s \+ 1'; done
  for name in sym syms symtab allsym osym hsym hsyms; do
    named parser $name | has '^sptr:[0-9]+  dtype:[0-9]+  sc:3=DUMMY  stype:6=variable$'
  done
  named parser oldsym | has '^sptr: [0-9]+  hashlk: 0'
  for name in dtype olddtype odtype; do named parser $name | has '^Datatypes'; done
  for name in common commons; do named parser $name demo | has '^  address:4 +[0-9]+=a  real \(1:10\)'; done
  named parser aux demo | has '^argt:[0-9]+ .*\(a, 11, 2\.0\)'
  for name in stats area; do named parser $name | has '^Table sizes'; done
}

test_classic_phases() {
  named parser sstd demo | has 'do while'
  named bblock sstd demo | has 'goto label'
  named process-align sstd | has 'create locals'
  for phase in transform convert-forall optimize fini expand; do named $phase sstd | has 'end do'; done
  classic -Hqq,parser,ast -Hqq,parser,sstd -Hqq,nowhere,ast -Hqq,bblock,nothing | lacks 'AST Table'
}

# effect: -Mq,4,1
test_second_stage() { dump "$@"; has '^JFlang ILM' <p.qdbg; }

test_second_stage_numbers() {
  dump -Mq,0,1 -Mq,10,2 2>&1 | has '^define '
  dump -Mq,0,1 -Mq,5,4 2>&1 | has 'PROCEDURE name=MAIN_'
  dump -Mq,0,513 2>&1 | has '^Ilm +[1-9][0-9]* rows'
  flang1 p.f90 -output p.ilm
  flang2 p.ilm -asm p.ll -q 4 1
  cmp p.ilm p.qdbg
}

test_classic_destinations() {
  mkdir src
  for suffix in f90 F90 f08; do
    sample src/p.$suffix
    flang -c -Hq,5,2 src/p.$suffix
    cmp src/p.$suffix "$tests/dumps/sample.f90"
    has 'v = v' <src/p.qdbf
    rm src/p.qdbf
  done
  flang1 src/p.f90 -output p.ilm -q 0 1 -q 5 2 -qfile chosen
  has 'v = v' <chosen
}

test_no_dump_overwrites_a_source() {
  write values 'i = 1'
  unit "include 'values'"
  write other.f '      end'
  cp p.f90 p.qdbf
  ln -s p.f90 link
  before=$(cat p.f90 p.qdbf values other.f link)
  for file in p.f90 ./values link other.f; do
    fails flang1 p.f90 -output p.ilm -q 5 2 -qfile $file | has 'would overwrite the source file'
  done
  fails flang -c -x f95 -Hq,5,2 p.qdbf | has 'would overwrite the source file'
  [ "$before" = "$(cat p.f90 p.qdbf values other.f link)" ]
}

# effect: -fdump-html
test_page_in_a_browser() {
  dump "$@"
  [ -f p.f90.html ]
  { cat p.f90.html; echo '<script>'; cat "$tests/dumps/page_checks.js"; echo '</script>'; } >checked.html
  local browser=(chromium --headless --disable-background-networking --user-data-dir="$PWD/profile")
  [ "$(id -u)" != 0 ] || browser+=(--no-sandbox)
  "${browser[@]}" --virtual-time-budget=60000 --dump-dom "file://$PWD/checked.html" 2>browser.log |
    grep '<title>' | has '<title>all is well<'
}

test_page_of_a_long_file_is_small() {
  for i in {1..100}; do
    printf '%s\n' "subroutine s$i(a, b, n)" 'real a(n), b(n)'
    for j in {1..7}; do echo "a($j) = b(n - $i)*$j + a(n)"; done
    echo end
  done >p.f90
  flang -emit-flang-llvm -fdump-html p.f90
  [ "$(stat -c %s p.f90.html)" -lt 500000 ]
  flang -emit-flang-llvm -fdump-html -fdump-procedure=s7 p.f90
  [ "$(stat -c %s p.f90.html)" -lt 80000 ]
}

test_tables_after_an_error() {
  write p.f90 'subroutine s(a)' 'implicit none' 'real a(3)' 'a(1) = 2' 'a(2) = unknown' end
  fails flang -c -fdump=std,sym,shd p.f90 >out
  has 'a\(1_8\) = real' <out
  has 'name=a ' <out
  has '^== shd of s after check' <out
  fails flang -c -fdump-after=expand p.f90 | has '^== std of s after check'
}

test_symbols_of_interface_bodies() {
  write p.f90 'subroutine s' interface 'function f(payload, g)' 'real payload(:)' interface 'subroutine g(inner)' \
    end 'end interface' end 'end interface' end
  flang -fsyntax-only -fdump=sym p.f90 >out
  has 'name=payload .*DUMMY' <out
  has 'name=inner .*DUMMY' <out
}

test_call_plans_name_their_arguments() {
  write p.f90 'function s(v, text, k)' interface 'subroutine far(w) bind(c)' 'real, pointer :: w(:)' end 'end interface' \
    'real v(:), s(2)' 'character(*) text' 'value k' 'call far(null())' 'call inner' contains 'subroutine inner' 'k = 1' end end
  flang -c -fdump=abi p.f90 | sed -n 's/^  argument \([0-9]\).*! /\1 /p' | sort >names
  has '^1 s, the result$' <names
  has '^2 v, by descriptor$' <names
  has '^4 k, by value$' <names
  has "^5 text's length, by value$" <names
  has '^1 w, by descriptor$' <names
  has '^1 k, of the host$' <names
  flang -c -fdump=abi -fdump-procedure=inner p.f90 | lacks 'far|text'
}

test_filter_that_matches_nothing() {
  sample
  write q.f90 'subroutine other' end
  fails flang -c -fdump=std -fdump-procedure=scale,scael p.f90 | has "fdump-procedure names 'scael'"
  flang -c -fdump=std -fdump-procedure=other p.f90 q.f90 | has 'std of other'
}

test_page_after_an_error() {
  unit 'x = (1'
  fails flang -c -fdump-html p.f90
  has 'x = \(1' <p.f90.html
}

test_dumps_of_a_refused_loop_header() {
  unit 'real :: a(2), x' 'forall (x = 1:2) a = 0'
  fails flang -c -fdump-html p.f90
  has 'forall' <p.f90.html
}
