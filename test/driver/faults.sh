# shellcheck shell=bash disable=SC2016,SC2154 # the runner sets dist
# Faults of the surroundings. Each draws a message, spares the earlier files, and leaves nothing behind.

# Builds every kind of output, and then changes the sources.
earlier_build() {
  mkdir out temporary
  export TMPDIR=$PWD/temporary
  write m.f90 'module m' "real :: $(echo v{1..40}, | tr -d '\n') w" end
  unit 'use m' 'print *, 42'
  flang -J out -c m.f90 -o out/m.o
  flang -J out -c p.f90 -o out/p.o
  flang out/p.o out/m.o -o out/p
  touch out/p.{s,ll,ilm}
  cp -a out earlier
  sed -i 's/w$/x/' m.f90
  unit 'print *, 43'
}

is_as_before() { diff -r earlier out && [ -z "$(ls -A temporary)" ]; }

# Every output is over a kilobyte. The messages go through a pipe, which has no limit.
limited() { (set +x; ulimit -f 1; fails "$@"); }

test_limit_of_file_size() {
  earlier_build
  limited flang -c p.f90 -o out/p.o | has "^flang: error: cannot write 'out/p.o': File too large"
  limited flang -J out -c m.f90 -o out/m.o | has "module file 'out/m.mod': File too large"
  limited flang -emit-flang-llvm p.f90 -o out/p.ll | has 'File too large'
  limited flang -S p.f90 -o out/p.s | has 'File too large'
  limited flang1 p.f90 -output out/p.ilm | has 'File too large'
  limited flang p.f90 -o out/p | has 'File too large'
  limited flang out/p.o out/m.o -o out/p | has 'File size limit exceeded'
  is_as_before
}

test_full_device() {
  unit 'print *, 42'
  for goal in -c -E -M -emit-flang-llvm; do
    fails flang $goal p.f90 -o /dev/full | has "cannot write '/dev/full': No space left on device"
  done
  fails flang -S p.f90 -o /dev/full | has 'No space left on device'
  fails flang -c p.f90 -MD -MF /dev/full | has 'No space left on device'
  fails bash -c 'flang -E p.f90 >/dev/full' | has 'cannot write to standard output: No space left'
  unit 'x = = 1'
  fails bash -c 'flang -c p.f90 2>/dev/full'
  [ -c /dev/full ]
}

test_read_only_folder() {
  earlier_build
  chmod a-w out temporary
  trap 'chmod u+w out temporary' EXIT
  fails unprivileged flang -c p.f90 -o out/p.o | has "cannot write 'out/p.o': Permission denied"
  fails unprivileged flang -J out -c m.f90 | has "'out/m.mod': Permission denied"
  fails unprivileged flang out/p.o out/m.o -o out/p | has "cannot write 'out/p': Permission denied"
  is_as_before
}

test_failed_link_removes_the_earlier_program() {
  unit 'call absent'
  touch a.out
  fails flang p.f90 >log
  [ "$(grep -c 'undefined reference' log)" = 1 ]
  [ "$(ls -A)" = $'log\np.f90' ]
}

test_linker_files_name_the_real_output() {
  unit
  flang p.f90 -Wl,--dependency-file=p.d -o program
  has '^program:' <p.d
  flang p.f90 -Wl,-Map=% -o program
  has MAIN_ <program.map
}

# Starts a build whose linker writes a part of its output, and then waits.
start_slow_link() {
  write slow-ld '#!/bin/sh' 'while [ "$1" != -o ]; do shift; done' 'echo partial >"$2"' \
    'echo $PPID >clang.pid' 'exec sleep 60'
  chmod +x slow-ld
  rm -f clang.pid
  set -m
  flang --ld-path="$PWD/slow-ld" p.f90 -o out/p 2>log &
  eventually test -s clang.pid
}

status_of() { status=0; wait "$1" || status=$?; }

test_killed_command() {
  earlier_build
  for signal in INT TERM KILL; do
    start_slow_link
    kill -$signal -- -$!
    status_of $!
    [ $status = $((128 + $(kill -l $signal))) ]
    if [ $signal = KILL ]; then eventually is_as_before; else is_as_before; fi
  done
}

test_killed_linker() {
  earlier_build
  start_slow_link
  kill -KILL "$(cat clang.pid)"
  status_of $!
  kill -- -$!
  [ $status = 1 ]
  has "cannot run '.*clang.*': Killed" <log
  is_as_before
}

test_killed_compiler_with_no_server() {
  earlier_build
  mkfifo source
  write java '#!/bin/sh' "echo \$\$ >'$PWD/java.pid'" 'exec java "$@"'
  chmod +x java
  FLANG_SERVER=0 FLANG_JAVA=$PWD/java flang -c -x f95 source -o out/p.o 2>log &
  # The pipe opens when the compiler asks for its source.
  { kill -KILL "$(cat java.pid)"; cat p.f90; } >source
  status_of $!
  [ $status = 1 ]
  has 'error: the compiler was ended by a signal \(Killed\)' <log
  is_as_before
}

test_killed_server_and_worker_cost_only_time() {
  private_server
  flang -c p.f90
  mkfifo source
  flang -c -x f95 source 2>log &
  { kill -KILL "$(pid_of server)" "$(pid_of worker)"; cat p.f90; } >source
  wait $!
  [ ! -s log ]
  flang source.o
  ./a.out | has 42
}

test_closed_pipe() {
  earlier_build
  seq -f 'print *, %g' 20000 >long.f90
  flang -E long.f90 2>log | head -n 1 || status=${PIPESTATUS[0]}
  [ "$status" = 141 ]
  [ ! -s log ]
  (trap '' PIPE; flang -E long.f90 2>log | head -n 1) || status=$?
  [ "$status" = 1 ]
  has 'cannot write to standard output: Broken pipe' <log
  # A pipe whose reader has gone takes the warning.
  exec {closed}> >(true)
  wait $!
  unit '#warning look'
  flang -cpp p.f90 -o out/p 2>&$closed || status=$?
  [ "$status" = 141 ]
  is_as_before
}

test_two_builds_write_one_module() {
  for version in 1 2; do
    write $version.f90 'module m' "integer, parameter :: $(echo v{1..300}=$version, | tr -d '\n') w=0" end
  done
  unit 'use m' 'integer, parameter :: proof = 1 / merge(1, 0, v1 == v300)'
  mkdir out
  flang -fsyntax-only -J out 1.f90
  repeat() { for _ in {1..15}; do flang -fsyntax-only -J out "$1"; done; }
  repeat 1.f90 &
  first=$!
  repeat 2.f90 &
  repeat p.f90
  wait $first
  wait $!
  [ "$(ls -A out)" = m.mod ]
}

test_worker_that_cannot_start() {
  mkdir -p copy/{bin,lib/jflang}
  cp "$dist/bin/flang" copy/bin
  ln -s "$dist"/lib/jflang/*.jar copy/lib/jflang
  write copy/lib/jflang/llvm-worker-22 '#!/bin/sh' 'echo "no libLLVM" >&2' 'exit 127'
  chmod +x copy/lib/jflang/llvm-worker-22
  unit 'print *, 42'
  FLANG_SERVER=0 copy/bin/flang -c p.f90 2>log
  [ ! -s log ]
  flang p.o
  ./a.out | has 42
}
