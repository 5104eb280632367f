# shellcheck shell=bash disable=SC2154 # the runner sets dist and tests
# What earlier releases stored, in test/compatibility, must still serve; see docs/compatibility.md.

stored=$tests/../compatibility
sources=$stored/sources

# uses_library MODULE-FOLDER OBJECT
uses_library() {
  jflang -I "$1" "$sources/library_user.f90" "$2"
  [ "$(./a.out | xargs)" = 'box=4.0 crate=110.0 1 7 2 4 6 8 3 8 8 F T' ]
}

test_module_files() {
  mkdir fresh
  jflang -c -J fresh "$sources"/{shapes,library}.f90
  for folder in "$stored"/module/*; do
    jflang -I "$folder" "$sources/shapes_user.f90" shapes.o
    ./a.out | has '^  7.07 28.27 1.5   3 4 a, b F$'
    uses_library "$folder" library.o
    write more.f90 'submodule (library:bodies) more' 'type(box) :: b' end
    jflang -fsyntax-only -I "$folder" more.f90
  done
  sed '1s/[0-9]*$/99/' fresh/shapes.mod >shapes.mod
  fails jflang -c "$sources/shapes_user.f90" | has 'has module format 99'
}

test_module_files_outlive_a_change_of_the_supplied_modules() {
  mkdir -p later/{bin,include} old
  jflang -c -J old "$sources/library.f90"
  cp "$dist/bin/jflang" later/bin
  ln -s "$dist/lib" later
  cp -r "$tests"/../../runtime/{modules,include} .
  sed -i 's/^end module/integer, parameter, public :: a_new = 1\n&/' modules/{iso_c_binding,omp_lib_kinds}.F90
  FLANG_SERVER=0 later/bin/jflang -fsyntax-only -J later/include modules/*.F90
  for name in iso_c_binding omp_lib_kinds; do fails cmp {"$dist",later}/include/$name.mod; done
  FLANG_SERVER=0 PATH=$PWD/later/bin:$PATH uses_library old library.o
}

test_objects_and_the_runtime() {
  readelf -d "$dist/lib/libflang.so" | has 'soname: \[libflang.so.1\]'
  nm -D --defined-only --format=just-symbols "$dist/lib/libflang.so" >exports
  mkdir fresh
  jflang -fsyntax-only -J fresh "$sources/library.f90"
  for folder in "$stored"/object/*; do
    uses_library fresh "$folder/library.s"
    fails grep -vxFf exports "$folder/exports.txt" >&2
  done
}

test_ilm() {
  for folder in "$stored"/ilm/*; do
    flang2 "$folder/squares.ilm" -asm squares.ll
    flang squares.ll
    ./a.out | has '^total 28  5.0$'
  done
  sed '1s/[0-9]*$/99/' "$folder/squares.ilm" >later.ilm
  fails flang2 later.ilm | has 'ILM version 99 needs a later JFlang'
}

# The compiler never reads a dump. Users' scripts do, so each member must keep its place and type.
test_dumps() {
  cp "$sources/squares.f90" .
  jflang -fsyntax-only -fdump=std,sym,stats -fdump-format=json squares.f90 >now.json
  python3 - now.json "$stored"/dump/*/squares.json <<'END'
import json, sys
def members(value, path=()):
    yield path, type(value)
    if isinstance(value, dict) and path[-1:] != ("fields",):
        for key, member in value.items(): yield from members(member, path + (key,))
    elif isinstance(value, list):
        for element in value: yield from members(element, path)
def rows(dump, name): return [row for table in dump["tables"] if table["table"] == name for row in table["rows"]]
now, *earlier = [json.load(open(name)) for name in sys.argv[1:]]
for dump in [now, *earlier]:
    assert (dump["format"], dump["version"], dump["source"]) == ("jflang-dump", 1, "squares.f90")
    assert any(row["line"] == 5 and "n**2" in row["text"] for row in rows(dump, "std"))
    assert {"n", "word"} <= {row["fields"].get("name") for row in rows(dump, "sym")}
    assert set(members(dump)) <= set(members(now)), set(members(dump)) - set(members(now))
END
}

test_suite_results() {
  write suite/passes.f90 'error stop' end
  write suite/fails.f90 end
  for folder in "$stored"/results/*; do
    fails flang-test suite --flags -O1 --retries 0 --baseline "$folder/results.json" | xargs |
      has 'New failures \(1\): passes.f90 .*New passes \(1\): fails.f90'
    fails flang-test --merge "$folder/results.json" -o merged
    python3 -c 'import json, sys; old, new = (json.load(open(name))["tests"] for name in sys.argv[1:])
assert len(old) == len(new) == 2 and all(a.items() <= b.items() for a, b in zip(old, new))' \
      "$folder/results.json" merged/results.json
  done
  sed -E 's/"version": [0-9]+/"version": 99/' merged/results.json >later.json
  { flang-test --merge later.json 2>&1 || [ $? = 2 ]; } | has 'has format version 99'
}
