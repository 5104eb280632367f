# shellcheck shell=bash
# An output replaces a symbolic link, and leaves what that leads to. Streams are written through.

# replaces OUTPUT COMMAND...
replaces() {
  echo theirs >theirs
  ln -sf theirs step
  ln -sf step "$1"
  "${@:2}"
  [ ! -L "$1" ]
  [ -s "$1" ]
  [ "$(cat theirs)" = theirs ]
}

test_every_kind_of_output() {
  unit 'module m' end 'print *, 42'
  write c.c 'int c;'
  replaces p.o flang -c p.f90
  replaces m.mod flang -fsyntax-only p.f90
  replaces p.s flang -S p.f90
  replaces p.ll flang -emit-flang-llvm p.f90
  replaces p.i flang -E -o p.i p.f90
  replaces p.d flang -c -MD p.f90
  replaces c.o flang -c c.c
  replaces c.d flang -c -MD c.c
  replaces a.out flang p.f90
  replaces a.out flang p.f90 -Wl,--dependency-file=rule
  replaces p.qdbf flang -c -Hq,5,2 p.f90
  replaces p.ilm flang1 p.f90 -output p.ilm
}

test_link_to_an_equal_module_file() {
  unit 'module m'
  mkdir shared
  flang -fsyntax-only -J shared p.f90
  ln -s shared/m.mod .
  flang -fsyntax-only p.f90
  [ ! -L m.mod ]
}

test_broken_links() {
  unit
  ln -s nowhere p.o
  ln -s p.s p.s
  flang -c p.f90
  flang -S p.f90
  [ -f p.o ]
  [ -f p.s ]
  [ ! -e nowhere ]
}

test_an_error_removes_only_the_link() {
  unit 'not fortran'
  echo theirs >theirs
  ln -s theirs p.o
  fails flang -c p.f90
  [ ! -L p.o ]
  [ -s theirs ]
}

test_streams_are_written_through() {
  unit 'subroutine s'
  ln -s /dev/stdout out
  ln -s /dev/null nothing
  for goal in -S -emit-flang-llvm; do
    for name in out /dev/fd/1; do
      flang $goal -o $name p.f90 | has s_
      flang $goal -o $name p.f90 >captured
      has s_ <captured
    done
    flang $goal -o nothing p.f90
  done
  mkfifo pipe
  ln -s pipe to_pipe
  flang -emit-flang-llvm -o to_pipe p.f90 &
  has s_ <pipe
  wait $!
  unit 'not fortran'
  fails flang -S -o out p.f90 >captured
  for link in out nothing to_pipe; do [ -L $link ]; done
}
