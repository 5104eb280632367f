! Each instance of a recursive host has its own variables, also when a callback reaches them.
program captures
  implicit none
  integer, external :: nested, minus_one
  if (nested(600, minus_one) /= 600 * 601 / 2 - 1) error stop 1
  call through_siblings(3, 'text')
end program

integer function minus_one()
  minus_one = -1
end function

recursive integer function nested(depth, outer) result(total)
  integer, intent(in) :: depth
  integer, external :: outer
  integer :: mine
  mine = depth
  total = descend()
contains
  recursive integer function descend()
    if (depth == 1) then
      descend = add_mine()
    else
      descend = nested(depth - 1, add_mine)
    end if
  end function
  recursive integer function add_mine()
    add_mine = mine + outer()
  end function
end function

subroutine through_siblings(n, word)
  integer, intent(in) :: n
  character(*), intent(in) :: word
  integer :: squares(n), pair(2), second
  equivalence (pair(2), second)
  call indirect
  if (squares(3) /= 9 .or. pair(2) /= 4) error stop 2
contains
  subroutine indirect
    call direct
  end subroutine
  subroutine direct
    integer :: i
    do i = 1, size(squares)
      squares(i) = i * i
    end do
    second = len(word)
  end subroutine
end subroutine
