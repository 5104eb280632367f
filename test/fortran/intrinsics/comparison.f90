! Strings of any two lengths compare as if padded with blanks, wherever they first differ.
program comparison
  implicit none
  character(27) :: one, other
  integer :: m, n, place, expected

  do m = 0, len(one)
    do n = 0, len(other)
      do place = 1, len(one)
        one = 'same start'
        other = one
        one(place:place) = char(merge(200, 9, mod(place, 2) == 0))
        expected = order(one(:m), other(:n))
        if ((one(:m) < other(:n)) .neqv. expected < 0) error stop 1
        if ((other(:n) == one(:m)) .neqv. expected == 0) error stop 2
      end do
    end do
  end do
contains
  integer function order(left, right)
    character(*) :: left, right
    character(len(one)) :: padded(2)
    integer :: i
    padded = [character(len(one)) :: left, right]
    do i = 1, len(one)
      order = ichar(padded(1)(i:i)) - ichar(padded(2)(i:i))
      if (order /= 0) return
    end do
  end function
end program
