! flags: -fenable=inlining-budget -Minfo=inlining-budget
#define FIVE(s) s; s; s; s; s
program results
  implicit none
  integer :: total
  total = 0
  FIVE(FIVE(call add(total, 2); call add(total, 1)))  ! remark: inlining-budget:
  if (total /= 25*25*3) error stop 1
contains
  subroutine add(sum, term)
    integer :: sum, term
    FIVE(FIVE(sum = max(sum + term, term)))
  end subroutine
end program
