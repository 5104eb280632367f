! flags: -fenable=trim-elision,append-in-place
! TRIM makes no copy for an assignment or a comparison.
program trim_in_place
  implicit none
  character(:), allocatable :: text
  character(8) :: fixed = 'abcd'
  text = 'xy   '
  text = trim(text)
  if (len(text) /= 2 .or. .not. same(text, 'xy ')) error stop 1
  text = trim(fixed) // trim(text)
  fixed(2:) = trim(fixed)
  if (text /= 'abcdxy' .or. fixed /= 'aabcd') error stop 2
contains
  logical function same(one, other)
    character(*) :: one, other
    same = trim(one) == trim(other)
  end function
end program
! ir-function: _JF13trim_in_place4same
! ir-not: _jf_(scratch_)?allocate
