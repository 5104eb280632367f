# shellcheck shell=bash disable=SC2154 # the runner sets dist
# The compile server. Each test has one of its own.

has_built() { [ "$(find . -name '*.o' | wc -l)" -ge "$1" ]; }

test_start_status_stop() {
  private_server
  fails flang --server status | has 'no server is running'
  FLANG_SERVER=0 flang -c p.f90
  fails flang --server status
  # cat ends only if the server holds none of these pipes.
  flang -c p.f90 2>&1 3>&1 | cat
  server=$(pid_of server)
  [ "$(stat -c %a sockets)" = 700 ]
  flang -c p.f90
  [ "$(pid_of server)" = "$server" ]
  flang --server stop | has "server stopped, pid $server"
  eventually is_gone "$server"
}

test_leaves_when_idle() {
  private_server
  FLANG_SERVER_IDLE=2 flang -c p.f90
  eventually rmdir sockets
}

test_open_directory_is_not_used() {
  private_server
  mkdir -m 755 sockets
  output | has 42
  rmdir sockets
}

test_new_build_replaces_the_server() {
  cp -a "$dist" copy
  PATH=$PWD/copy/bin:$PATH
  private_server
  flang -c p.f90
  server=$(pid_of server)
  worker=$(pid_of worker)
  touch copy/lib/jflang/*.jar
  flang -c p.f90
  [ "$(pid_of server)" != "$server" ]
  eventually is_gone "$server"
  eventually is_gone "$worker"
}

test_surroundings_are_the_callers() {
  private_server
  flang -c p.f90
  write other/m.F90 'module m' 'character(*), parameter :: day = __DATE__' end
  cd other || return
  umask 077
  SOURCE_DATE_EPOCH=86400 flang -E m.F90 | has 'Jan  2 1970'
  flang -c m.F90
  [ "$(stat -c %a m.o m.mod | uniq)" = 600 ]
}

test_build_survives_killed_servers() {
  private_server
  for folder in a b c d e; do
    mkdir $folder
    echo "character, parameter :: folder = '$folder'" >$folder/folder.inc
    for number in {1..100}; do
      printf '%s\n' "subroutine $folder$number" "include 'folder.inc'" \
        "print '(a, i0)', folder, $number" end >"$folder/s$number.f90"
      echo "call $folder$number" >>calls
      echo "$folder$number" >>expected
    done
  done 2>/dev/null
  # shellcheck disable=SC2016
  write objects.mk 'all: $(patsubst %.f90,%.o,$(wildcard *.f90))' '%.o: %.f90; flang -c $<'
  # shellcheck disable=SC2016
  write Makefile '.PHONY: a b c d e' 'all: a b c d e' 'a b c d e:; $(MAKE) -C $@ -f ../objects.mk'

  make -s -j8 all >log 2>&1 &
  eventually has_built 100
  kill -KILL "$(pid_of server)" "$(pid_of worker)"
  eventually has_built 250
  kill -KILL "$(pid_of server)"
  wait $!
  [ ! -s log ]

  unit "include 'calls'"
  output ./?/*.o | cmp - expected
}
