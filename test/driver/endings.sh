# shellcheck shell=bash
# What a program leaves in its files and pipes when a signal, or another thread, ends it.

# Builds statements that may call `send(signal)`, and read `way`, the program's argument.
program() {
  write p.f90 'character(20) :: way' 'character(100) :: line' \
    'call get_command_argument(1, way)' "$@" end \
    'subroutine send(number)' 'i = kill(getpid(), number)' 'call sleep(60)' end
  jflang p.f90
}

# ends_by SIGNAL COMMAND... Whatever started the tests may have ignored or blocked signals.
ends_by() {
  local status=0
  (ulimit -c 0; exec env --default-signal "${@:2}") || status=$?
  [ $status = $((128 + $(kill -l "$1"))) ]
}

test_killed_rewrite_keeps_no_old_record() {
  program "if (way == 'stream') then" "open (10, file='data', access='stream', form='formatted')" \
    "else if (way == 'unformatted') then" "open (10, file='data', form='unformatted')" \
    else "open (10, file='data')" 'end if' \
    "if (way == 'part' .or. way == 'backspace') read (10, '(a/a)') line, line" \
    "if (way == 'backspace') backspace 10" \
    "if (way == 'grown') call execute_command_line('seq -f old%g 9999 >>data')" \
    "if (way == 'rewind') read (10, '(a)') line" "if (way == 'rewind' .or. way == 'grown') rewind 10" \
    "if (way == 'unformatted') then" "write (10) 'new'" \
    "else if (way /= 'open') then" "write (10, '(a)') 'new record that is longer'" 'end if' 'call send(9)'
  local way
  for way in formatted:0 unformatted:0 stream:0 rewind:0 backspace:1 part:2 open:5; do
    seq -f old%g 5 >data
    ends_by KILL ./a.out "${way%:*}"
    [ "$(grep -ac old data)" = "${way#*:}" ]
  done
  echo old >data
  ends_by KILL ./a.out stream
  [ "$(grep -c old data)" = 0 ]
  : >data
  ends_by KILL ./a.out grown
  [ "$(grep -c old data)" = 0 ]
}

test_requests_to_end_flush_every_unit() {
  program 'read (way, *) number' "open (10, file='data')" 'do i = 1, 30000' "print '(i0)', i" \
    "write (10, '(i0)') i" 'end do' 'call send(number)'
  seq 30000 >expected
  for signal in TERM INT HUP XCPU QUIT USR2; do
    ends_by $signal ./a.out "$(kill -l $signal)" >out
    cmp expected out
    cmp expected data
  done
  ends_by TERM ./a.out 15 | cmp expected -
}

test_signal_amid_output_leaves_whole_records() {
  write p.f90 'use omp_lib' "!\$omp parallel num_threads(3) private(k)" \
    'k = merge(6, 10 + omp_get_thread_num(), omp_get_thread_num() == 0)' \
    'do i = 1, huge(i) - 1' "write (k, '(i0)') i" 'end do' "!\$omp end parallel" end
  jflang -fopenmp p.f90
  local file status
  for _ in {1..5}; do
    rm -f out fort.1?
    ./a.out >out &
    for file in out fort.11 fort.12; do eventually test -s $file; done
    kill -TERM $!
    status=0
    wait $! || status=$?
    [ $status = 143 ]
    for file in out fort.11 fort.12; do seq "$(wc -l <$file)" | cmp - $file; done
  done
}

test_signal_in_a_statement_that_waits() {
  program "write (10, *) 'kept'" "if (way == 'list') write (10, *) 'start', slow()" "print *, 'ready'" \
    'read *, i' contains 'integer function slow()' 'call send(15)' 'slow = 1' 'end function'
  ends_by TERM ./a.out list
  has kept <fort.10
  rm fort.10
  mkfifo input
  ./a.out <>input >out &
  eventually test -s out
  kill -TERM $!
  wait $! || [ $? = 143 ]
  has kept <fort.10
}

test_full_pipe_does_not_keep_the_program() {
  write p.f90 'interface' 'integer function alarm(seconds) bind(c)' 'integer, value :: seconds' 'end' \
    'end interface' 'i = alarm(1)' 'do' "print *, 'flood'" 'end do' end
  jflang p.f90
  mkfifo unread
  ends_by ALRM ./a.out 1<>unread
}

test_progress_lines_need_no_handler() {
  program 'do i = 1, 50' "print '(i0)', i" 'end do' 'call send(9)'
  ends_by KILL ./a.out | cmp <(seq 50) -
  ends_by KILL ./a.out >out
  seq 50 | cmp - out
}

test_ignored_signals_and_handlers_stay() {
  write p.f90 'i = kill(getpid(), 1)' 'i = kill(getpid(), 15)' "print *, 'alive'" end
  write early.c '#include <signal.h>' '#include <stdio.h>' 'static void own(int n) { printf("own %d\n", n); }' \
    '__attribute__((constructor)) static void install(void) { signal(SIGTERM, own); }'
  jflang p.f90 early.c
  env --ignore-signal=HUP ./a.out >out
  has 'own 15' <out
  has alive <out
}

test_c_main_keeps_its_signals_and_its_pipe_gets_every_line() {
  write p.f90 'subroutine lines() bind(c)' 'do i = 1, 5000' "print '(i0)', i" 'end do' end
  write main.c '#include <signal.h>' 'void lines(void);' \
    'int main(void) { lines(); return signal(SIGTERM, SIG_DFL) == SIG_DFL ? raise(SIGTERM) : 1; }'
  jflang -fno-fortran-main p.f90 main.c
  ends_by TERM ./a.out | cmp <(seq 5000) -
}

test_threads_that_stop_together_lose_nothing() {
  write p.f90 'do k = 10, 60' "write (k, '(i0)') (i, i = 1, 9000)" 'end do' \
    "!\$omp parallel num_threads(8)" "!\$omp barrier" 'stop' "!\$omp end parallel" end
  jflang -fopenmp p.f90
  for _ in {1..10}; do
    rm -f fort.*
    ./a.out
    [ "$(cat fort.* | wc -l)" = $((51 * 9000)) ]
  done
}

test_stop_spares_the_file_of_a_busy_thread() {
  write p.f90 'use omp_lib' "write (10, '(i0)') 1" "!\$omp parallel num_threads(2)" "!\$omp barrier" \
    'if (omp_get_thread_num() == 0) stop' 'do i = 2, huge(i) - 1' "write (10, '(i0)') i" 'end do' \
    "!\$omp end parallel" end
  jflang -fopenmp p.f90
  for _ in {1..10}; do
    ./a.out
    [ "$(head -n 1 fort.10)" = 1 ]
  done
}
