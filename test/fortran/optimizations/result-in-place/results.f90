! flags: -fenable=result-in-place -Minfo=result-in-place
module functions
contains
  pure function rotated(x)
    integer, intent(in) :: x(:)
    integer :: rotated(size(x))
    rotated(:size(x) - 1) = x(2:)
    rotated(size(x)) = x(1)
  end function

  subroutine check(x)
    integer :: x(:), once(size(x)), twice(size(x))
    once = rotated(x)  ! remark: result-in-place:
    twice = rotated(once)  ! remark: result-in-place:
    if (any(once /= [2, 3, 4, 1]) .or. any(twice /= [3, 4, 1, 2])) error stop 1
    twice = rotated(twice)
    if (any(twice /= [4, 1, 2, 3])) error stop 2
  end subroutine
end module

program results
  use functions
  call check([1, 2, 3, 4])
end program
