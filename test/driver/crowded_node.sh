# shellcheck shell=bash disable=SC2016,SC2154 # the runner sets dist
# A login node that many share: limits, suspended jobs and closed directories.

# A makefile of small programs, which `make` compiles and links.
programs() {
  local n
  for n in $(seq "$1"); do write "p$n.f90" "print *, $n" end; done
  write Makefile 'all: $(basename $(wildcard p[0-9]*.f90))' '%: %.f90; flang $< -o $@'
}

has_one_server() { [ "$(flang --server status | grep -c '^server')" = 1 ]; }

test_one_gibibyte_of_address_space() {
  private_server
  ulimit -v $((1 << 20))
  write q.f90 'subroutine q' end
  output -O2 q.f90 | has 42
  has_one_server
}

test_32_jobs_in_four_gibibytes() {
  private_server
  programs 32
  ulimit -v $((4 << 20))
  make -s -j32 2>log
  [ ! -s log ]
  ./p32 | has 32
  has_one_server
}

# Root has no limit on processes, and that of any other user counts all that the user runs. So the
# script has a user id that nobody else has, or else a namespace that is counted apart.
with_processes() {
  if [ "$(id -u)" != 0 ]; then
    unshare --user --map-current-user bash -ec "ulimit -u $1; $2"
    return
  fi
  local user=$((1000000 + $$))
  chown -R $user .
  setpriv --reuid $user --regid $user --clear-groups --inh-caps +dac_override \
    --ambient-caps +dac_override --securebits +no_setuid_fixup bash -ec "ulimit -u $1; $2"
}

test_16_jobs_in_64_processes() {
  programs 16
  export FLANG_SERVER_DIR=$PWD/sockets
  with_processes 64 'trap "flang --server stop" EXIT; make -s -j16 2>log' >stopped
  [ ! -s log ]
  ./p16 | has 16
  [ "$(grep -c '^server' stopped)" = 1 ]
}

test_pipeline_longer_than_the_limit_admits() {
  private_server
  ulimit -v $((700 << 10))
  mkfifo source
  flang -x f95 source &
  exec {writer}>source
  flang -E p.f90 >&$writer
  exec {writer}>&-
  wait $!
  ./a.out | has 42
}

test_limits_that_are_too_low_are_named() {
  unit
  export FLANG_SERVER_DIR=$PWD/sockets
  (ulimit -v 300000 && fails flang -c p.f90) >log
  (ulimit -d 100000 && fails flang -c p.f90) >>log
  fails with_processes 5 'exec flang -c p.f90' >>log
  has '^flang: error: .*virtual memory \(ulimit -v 300000\) is too low' <log
  has '^flang: error: .*data \(ulimit -d 100000\) is too low' <log
  has '^flang: error: .*processes \(ulimit -u 5\)' <log
  [ "$(grep -vc '^+' log)" = 3 ]
}

test_memory_limit_is_named_when_it_is_reached() {
  export FLANG_SERVER=0
  ulimit -v $((620 << 10))
  { seq -f 'k = k + %.0f' 1000000 && echo end; } >p.f90
  fails flang -c p.f90 >log
  has "out of memory under the limit that 'ulimit -v' sets" <log
  lacks 'java|fault in' <log
  write big.ll '@big = global <{ i8, [1000000000 x i8] }> <{ i8 1, [1000000000 x i8] zeroinitializer }>'
  fails flang -c big.ll | has '^flang: error: .*\(ulimit -v 634880\) is reached$'
}

test_read_only_tmpdir() {
  unit 'print *, 42'
  mkdir -m 555 temporary
  TMPDIR=$PWD/temporary unprivileged flang p.f90
  ./a.out | has 42
  TMPDIR=$PWD/absent output -flto -O1 | has 42
}

share_of() { grep -h Cpus_allowed_list "/proc/$1/status" && grep 'address space' "/proc/$1/limits" && cut -d " " -f 19 "/proc/$1/stat"; }

test_first_caller_leaves_no_mark() {
  private_server
  local first restriction service
  first=$(sed -nE 's/^Cpus_allowed_list:\s*([0-9]+).*/\1/p' /proc/self/status)
  for restriction in "taskset -c $first" 'nice -n 5' "prlimit --as=$((2 << 30))"; do
    $restriction flang -c p.f90
  done
  flang -c p.f90
  for service in server worker; do
    pid_of $service | while read -r pid; do share_of "$pid" | paste -s; done | grep -Fx "$(share_of $$ | paste -s)"
  done
}

test_suspended_services_are_replaced() {
  private_server
  flang -c p.f90
  local server worker
  server=$(pid_of server)
  worker=$(pid_of worker)
  kill -STOP "$server" "$worker"
  rm p.o
  timeout 100 flang -c p.f90 || true
  kill -CONT "$server" "$worker"
  [ -s p.o ]
  [ "$(pid_of server)" != "$server" ]
  [ "$(pid_of worker)" != "$worker" ]
  eventually is_gone "$server"
  eventually is_gone "$worker"
}

test_server_suspended_within_a_command() {
  private_server
  flang -c p.f90
  local server
  server=$(pid_of server)
  mkfifo source
  timeout 100 flang -x f95 source &
  { kill -STOP "$server"; cat p.f90; } >source
  wait $! || true
  kill -CONT "$server"
  ./a.out | has 42
}

uses_files_here() {
  write m.f90 'module m' 'integer :: k = 42' end
  write k.inc 'print *, k'
  unit 'use m' "include 'k.inc'"
  "$@" -c m.f90
  "$@" -g p.f90 m.o
  ./a.out | has 42
  readelf --debug-dump=info a.out | lacks /proc/
}

test_directory_with_a_long_path() {
  local part
  part=$(printf 'd%.0s' {1..200})
  top=$PWD
  trap 'cd "$top" && rm -rf d*' EXIT
  for _ in {1..22}; do mkdir "$part" && cd "$part" || return; done
  uses_files_here flang
}

test_directory_behind_a_closed_one() {
  top=$PWD
  export FLANG_SERVER=0
  mkdir -p closed/open
  cd closed/open || return
  chmod 0 ..
  trap 'chmod 700 "$top/closed"' EXIT
  uses_files_here unprivileged flang
}
