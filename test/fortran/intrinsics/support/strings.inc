! The functions of CHARACTER(KIND=K).
block
#include "both_ways.inc"
character(:, K), allocatable :: texts(:)
#undef CONSTANTS
#define CONSTANTS character(6, K), parameter :: s(4) = [character(6, K) :: '', '  ab', 'abcabc', ' b c']; \
  character(2, K), parameter :: set = 'bc'; \
  character(0, K), parameter :: empty = ''; \
  logical, parameter :: back(4) = [.true., .false., .true., .true.]; \
  integer, parameter :: n = 3; \
  character(10), parameter :: name = 'Iso_10646'
character(6, K) :: s(4) = [character(6, K) :: '', '  ab', 'abcabc', ' b c']
character(2, K) :: set = 'bc'
character(0, K) :: empty = ''
logical :: back(4) = [.true., .false., .true., .true.]
integer :: n = 3
character(10) :: name = 'Iso_10646'

TEXT(adjustl(s))
TEXT(adjustr(s))
TEXT(adjustl(empty))
TEXT(trim(s(2)))
TEXT(trim(s(1)))
TEXT(repeat(set, n))
TEXT(repeat(empty, n))
TEXT(repeat(set, n - 3))
TEXT(char(60 * [n, 2], K))
TEXT(achar(n + 70, K))
TEXT(max(s, set))
TEXT(min(set, s, s(4)))
TEXT(merge(s, s(4:1:-1), back))
TEXT(maxval(s))
TEXT(minval(s))
TEXT(eoshift(s, n - 1))
TEXT(new_line(s))
TEXT(transfer(s, set, n))
EXACT(index(s, set))
EXACT(scan(s, set))
EXACT(verify(s, set))
EXACT(index(s, set, back))
EXACT(scan(s, set, back))
EXACT(verify(s, set, back))
EXACT(index(s, empty, back, 8))
EXACT(scan(s, empty, back, 8))
EXACT(verify(s, empty, back, 8))
EXACT(index(set, s))
EXACT(len_trim(s))
EXACT(len(trim(s(2))))
EXACT(ichar(s(:)(n:n)))
EXACT(iachar(char(n + 200, K)))
EXACT(maxloc(s))
EXACT(findloc(s, s(n)))
EXACT(selected_char_kind(name))
EXACT(selected_char_kind(name(:n)))
TRUTH(s < set)
TRUTH(s == empty)
end block
