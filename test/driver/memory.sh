# shellcheck shell=bash
# Where work arrays get their pages, and when those go back to the system.

# Runs these statements, after which `faults` and `pages` tell what the process has taken.
measure() {
  write p.f90 'program p' 'real, allocatable :: a(:), b(:), c(:)' 'n = 500000 + command_argument_count()' "$@" contains \
    'subroutine work(n)' 'real :: x(n), y(n), z(n)' 'call touch(x, y, z, n)' 'end subroutine' \
    'integer function faults()' 'character(20) :: words(9)' "open (9, file='/proc/self/stat')" \
    'read (9, *) words, faults' 'close (9)' 'end function' \
    'integer function pages()' "open (9, file='/proc/self/statm')" 'read (9, *) pages, pages' 'close (9)' 'end function' end
  write touch.f90 'subroutine touch(x, y, z, n)' 'real :: x(n), y(n), z(n)' 'x = 1; y = 2; z = 3' end
  jflang -O1 p.f90 touch.f90
  ./a.out
}

test_automatic_arrays_keep_their_pages() {
  measure 'call work(n); call work(n); before = faults()' 'do i = 1, 50; call work(n); end do' \
    'if (faults() > before + 100) error stop'
}

test_allocated_arrays_keep_their_pages() {
  measure 'do i = 1, 60' 'if (i == 10) before = faults()' 'allocate (a(n), b(n), c(n)); call touch(a, b, c, n)' \
    'deallocate (a, b, c)' 'end do' 'if (faults() > before + 100) error stop'
}

test_one_call_leaves_no_pages() {
  measure 'before = pages(); call work(n)' 'if (pages() > before + 200) error stop'
}

test_kept_pages_go_when_the_heap_grows() {
  measure 'before = pages(); call work(n); call work(n); allocate (a(n)); call touch(a, a(2), a(3), 1)' \
    'if (pages() > before + 700) error stop'
}

test_a_limit_on_addresses_leaves_room_for_the_heap() {
  measure 'call work(n); allocate (a(20*n)); call touch(a, a(2), a(3), 1)'
  (ulimit -v 100000 && ./a.out)
}

test_checkers_see_past_the_end_of_an_automatic_array() {
  write p.f90 'call work(5000 + command_argument_count())' end 'subroutine work(n)' 'real, volatile :: x(n), y(n)' \
    'y = 0; x(n + 1) = 1' end
  jflang -O1 p.f90
  fails valgrind -q --error-exitcode=1 ./a.out | has 'Invalid write'
  jflang -O1 -fsanitize=address p.f90
  fails ./a.out | has heap-buffer-overflow
}

test_huge_pages_are_asked_for_unless_refused() {
  [ -d /sys/kernel/mm/transparent_hugepage ] || return 0
  write p.f90 'real, volatile :: fixed(4000000)' 'real, allocatable, volatile :: a(:)' 'character(300) :: line' \
    'allocate (a(4000000)); a(1) = 1; fixed(1) = 1' "open (9, file='/proc/self/smaps')" \
    "do; read (9, '(a)', end=1) line; print '(a)', trim(line); end do" '1 end'
  jflang -O2 p.f90
  [ "$(FORTRANOPT=huge_pages ./a.out | grep -c '^VmFlags.* hg')" = 2 ]
  FORTRANOPT=no_huge_pages ./a.out | lacks '^VmFlags.* hg'
}
