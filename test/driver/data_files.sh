# shellcheck shell=bash disable=SC2154
# The files that compiled programs read and write.

clean_data() {
  write clean '  1 22  3.50' '4 5' '6 7.5 8e1 "two' ' words"' '&settings n = 1 2 ! note' ' 3 on = t' \
    ' name = "x" /' 'a line' '  7 last'
}

# The reader must print the same for this file as for the clean one, by every way in.
reads_as_clean() {
  ./reader "$1" sequential default | cmp - expected
  ./reader "$1" stream default | cmp - expected
  ./reader "$1" sequential utf-8 | cmp - expected
  ./reader <"$1" | cmp - expected
  ./reader < <(cat "$1") | cmp - expected
}

test_text_as_people_save_it() {
  jflang "$tests/data_files/reader.f90" -o reader
  clean_data
  ./reader <clean >expected
  has '^ +7 +last$' <expected
  sed 's/$/\r/' clean >crlf
  { printf '\xef\xbb\xbf'; cat clean; } >marked
  sed -E '2,7s/([^"]) ([^w])/\1\t\2/g' clean >tabbed
  sed -E '1,3s/^/\f/; 5s/^/\f\n/; 6s/ = /\f= /; 9s/^/\f/' clean >pages
  { cat clean; printf '\x1a'; } >control_z
  head -c -1 clean >unended
  { printf '\xef\xbb\xbf'; head -c -2 crlf; printf '\x1a'; } >all
  sed 's/note/caf\xe9 \xff/' clean >latin1
  sed 's/note/caf\xc3\xa9/' clean >utf8
  for file in crlf marked tabbed pages control_z unended all latin1 utf8; do
    fails cmp -s "$file" clean
    reads_as_clean "$file"
  done

  for accent in $'\xe9\xff' $'\xc3\xa9'; do
    LC_ALL=C sed -E "s/words|line|last|\"x/&$accent/" clean >accents
    LC_ALL=C sed -E "s/words|line|last|x$/&$accent/; s/ 6( +-2)/ 8\1/" expected >accented
    ./reader accents stream default | cmp - accented
    ./reader <accents | cmp - accented
  done

  mkdir 'd é'
  cp clean $'d é/ a\xe9 b.txt'
  LC_ALL=C ./reader $'d é/ a\xe9 b.txt' sequential default | cmp - expected
}

test_layout_is_that_of_the_statement() {
  write old.f90 'subroutine old() bind(c)' 'print *, 0.1' end
  write new.f90 'subroutine new() bind(c)' 'print *, 0.1' 'read (*, *) x' end
  write main.c 'void old(void), new(void);' 'int main(void) { old(); new(); }'
  unit 'interface' 'subroutine new() bind(c)' end 'end interface' 'call new'
  flang -c old.f90 p.f90
  jflang -c new.f90
  jflang main.c old.o new.o -o from_c
  ./from_c <<<1 | tr -d ' ' | diff - <(printf '%s\n' 0.1000000 0.100000001)
  { ./from_c </dev/null || echo "status $?"; } | has '^status 2$'
  jflang p.o new.o -o from_flang
  ./from_flang <<<1 | has 0.100000001
  { ./from_flang </dev/null || echo "status $?"; } | has '^status 127$'
}

test_failed_program_is_a_command_that_ran() {
  write fails.f90 'real, allocatable :: a(:)' 'deallocate (a)' end
  jflang fails.f90 -o fails
  unit "call execute_command_line('./fails', exitstat=i, cmdstat=j)" 'print *, i, j'
  output | has '^ +2 +0$'
}

# gfortran writes the same bytes as version 1.
test_unformatted_files_of_every_version() {
  local samples=$tests/../compatibility/unformatted
  jflang "$samples/samples.f90" -o samples
  for version in "$samples"/version*; do
    cp "$version"/*.dat .
    ./samples
    rm ./*.dat
  done
  ./samples write
  for file in "$version"/*.dat; do cmp "$file" "${file##*/}"; done
}

test_unformatted_record_cut_short_in_a_pipe() {
  unit "open (10, file='/dev/stdin', form='unformatted', action='read')" 'read (10, iostat=i)' 'print *, i'
  printf '\377\377\377\177abc' | output | has ' 260$'
}

kinds=(list namelist non-advancing {formatted,unformatted}{,-direct,-stream})

# ends_with STATUS MESSAGE COMMAND...: other units must have lost nothing.
ends_with() {
  local status=0
  "${@:3}" 2>errors || status=$?
  [ $status = "$1" ]
  has "$2" <errors
  has started <notes
}

test_full_disk() {
  jflang "$tests/data_files/writer.F90" -o writer
  for kind in "${kinds[@]}"; do
    ends_with 3 '^IOSTAT 28 No space' ./writer /dev/full "$kind" 100000 end iostat
    ends_with 2 'write/unit=10/No space' ./writer /dev/full "$kind" 100000 end
    for ending in flush close call-flush; do
      ends_with 3 '^IOSTAT 28 No space' ./writer /dev/full "$kind" 1 $ending iostat
    done
    for ending in flush close end stop exit; do
      ends_with 2 'unit=10/No space' ./writer /dev/full "$kind" 1 $ending
    done
  done
  ends_with 3 '^IOSTAT 28' ./writer /dev/full list 1 rewind iostat
  ends_with 3 '^IOSTAT 28' ./writer - list 100000 end iostat >/dev/full
  for ending in flush close end stop exit; do
    ends_with 2 'unit=6/No space' ./writer - list 1 $ending >/dev/full
  done
}

with_small_files() { prlimit --fsize=1024 "$@"; }
into_closed_pipe() { env --default-signal=PIPE "$@" | true; }
# Root may write anywhere, unless it gives that up.
as_plain_user() {
  if [ "$(id -u)" = 0 ]; then setpriv --bounding-set -dac_override --inh-caps -all "$@"; else "$@"; fi
}

test_size_limit_closed_pipe_and_read_only_folder() {
  jflang "$tests/data_files/writer.F90" -o writer
  mkdir -m 555 locked
  for kind in "${kinds[@]}"; do
    ends_with 3 '^IOSTAT 27 File too large' with_small_files ./writer data "$kind" 1000 close iostat
    ends_with 2 'unit=10/File too large' with_small_files ./writer data "$kind" 1000 end
    ends_with 3 '^IOSTAT 13 .*Permission' as_plain_user ./writer locked/data "$kind" 1 end iostat
    ends_with 2 "'locked/data': Permission" as_plain_user ./writer locked/data "$kind" 1 end
  done
  ends_with 3 '^IOSTAT 32 Broken pipe' into_closed_pipe ./writer - list 1000000 end iostat
  ends_with 2 'unit=6/Broken pipe' into_closed_pipe ./writer - list 1000000 end
  mkfifo pipe
  for kind in list {formatted,unformatted}{,-stream}; do
    head -c 1 pipe >/dev/null &
    ends_with 3 '^IOSTAT 32 Broken pipe' ./writer pipe "$kind" 1000000 end iostat
    wait
  done
  ends_with 2 'unit=6/Bad file descriptor' ./writer - list 1 end >&-
  [ "$(cat notes)" = started ]
}

test_c_code_still_dies_of_a_closed_pipe() {
  write talk.c '#include <stdio.h>' 'void talk_(void) { for (;;) puts("y"); }'
  cc -c talk.c
  unit "open (11, file='notes')" "write (11, *) 'started'" 'call talk'
  jflang p.f90 talk.o
  ends_with 141 '^$|' into_closed_pipe ./a.out
}

test_fuzz_targets_match_the_runtime() {
  cc -fsyntax-only -Wall -Wno-attributes -Werror -D_GNU_SOURCE -I"$tests/../../runtime" -I"$dist/../generated/c" \
    "$tests"/../fuzz/runtime/*.c
}
