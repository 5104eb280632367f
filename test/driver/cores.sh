# shellcheck shell=bash disable=SC2016,SC2154 # the runner sets dist and tests
# A large file's code is generated in parts, on several cores.

# Procedures that share private, saved, threadprivate and COMMON variables, texts and a local procedure.
large_source() {
  local n
  {
    printf '%s\n' 'module m' 'integer :: total = 1, own = 5' 'integer, private :: hidden(3) = [1, 2, 3]' \
      '!$omp threadprivate(own)' 'private :: helper' contains \
      'recursive integer function helper(k) result(r)' 'r = hidden(mod(k, 3) + 1)' \
      'if (k > 100) r = helper(k / 2) + helper(k / 3)' end
    for n in {1..40}; do
      printf '%s\n' "subroutine s$n(a)" 'real :: a(:)' "integer, save :: calls = $n" 'common /c/ seen' \
        'character(40) :: text' 'integer :: seen'
      seq -f "if (a(1) > %.0f) write (text, '(a, 2f9.1)') 'text $n', a(2), a(3)" "$1"
      printf '%s\n' 'call inner' 'seen = seen + 1' 'own = own + 1' contains 'subroutine inner' \
        "total = total + helper(calls) + len_trim(text)" end end
    done
    printf '%s\n' end 'use m' 'common /c/ k' 'k = 0'
    seq -f 'call s%.0f([2., 2., 3.])' 40
    printf '%s\n' "print '(3(i0, 1x))', total, own, k" end
  } >p.f90
}

unit_count() { readelf --debug-dump=info "$1" | grep -c DW_TAG_compile_unit; }

test_parts_make_one_object() {
  large_source 18
  FLANG_JOBS=4 flang -O1 -g -fopenmp -fPIC -c p.f90
  [ "$(unit_count p.o)" -gt 1 ]
  FLANG_JOBS=1 FLANG_SERVER=0 flang -O1 -g -fopenmp -fPIC -c p.f90 -o alone.o
  cmp p.o alone.o
  nm p.o | has ' W m_s40_$'
  nm --extern-only p.o | lacks 'constant|calls|inner'
  llvm-dwarfdump-22 --verify --quiet p.o
  flang -shared -fopenmp p.o -o libp.so
  for linker in bfd lld; do
    flang -fuse-ld=$linker -fopenmp p.o
    ./a.out | has '^1072 45 40$'
  done
}

test_parts_for_aarch64() {
  large_source 18
  flang --target=aarch64-linux-gnu -O1 -g -fopenmp -fPIC -c p.f90
  [ "$(unit_count p.o)" -gt 1 ]
  nm --undefined-only p.o | lacks ' U [^_]'
  llvm-dwarfdump-22 --verify --quiet p.o
  ld.lld-22 -shared p.o -o libp.so
}

test_debugger_sees_all_parts() {
  large_source 150
  flang -g p.f90
  [ "$(unit_count a.out)" -gt 1 ]
  gdb -batch -ex "break $(grep -n '^total = ' p.f90 | tail -n 1 | cut -d : -f 1)" -ex run -ex 'print calls' \
    -ex 'print hidden' -ex backtrace -ex up -ex 'print seen' ./a.out >log
  has '^\$1 = 40$' <log
  has '^\$2 = \(1, 2, 3\)$' <log
  has '^\$3 = 39$' <log
  has '^#1 .*s40' <log
}

# Prints the numbers of bytes that the command took from the jobserver, and gave back.
slots_used() {
  strace -f -qq -e trace=read,write -e status=successful -P "$PWD/slots" -o trace flang -O1 -c p.ll
  sed -nE 's/.* (read|write)\(.*= ([0-9]+)$/\1 \2/p' trace | paste -s -d ' '
}

test_job_slots_of_make() {
  large_source 18
  flang -O1 -emit-flang-llvm p.f90
  mkfifo slots
  exec 8<>slots 9>&8
  export FLANG_JOBS=4
  printf + >&9
  MAKEFLAGS='-j2 --jobserver-auth=8,9' slots_used | has '^read 1 write 1$'
  mv p.o two.o
  MAKEFLAGS="-j2 --jobserver-auth=fifo:$PWD/slots" slots_used | has '^read 1 write 1$'
  read -r -n 1 -u 8 token
  [ "$token" = + ]
  MAKEFLAGS='-j2 --jobserver-auth=8,9' slots_used | has '^$'
  cmp p.o two.o
}
