! A scope's own elemental specific comes before its host's, and both before an intrinsic.
module inner_generic
  interface dim
    module procedure each
  end interface
contains
  elemental integer function each(i, j)
    integer, intent(in) :: i, j
    each = i + j
  end function
end module

module outer_generic
  interface dim
    module procedure whole, truth
  end interface
contains
  function whole(i, j)
    integer, intent(in) :: i(:), j
    integer :: whole(size(i))
    whole = i * j
  end function
  logical function truth(a, b)
    logical, intent(in) :: a, b
    truth = a .and. .not. b
  end function
end module

program generic_order
  use outer_generic
  procedure(real), pointer :: p
  if (any(dim([2, 3], 5) /= [10, 15]) .or. dim(7, 5) /= 2) stop 1
  call inside
  p => sqrt
  if (p(9.0) /= 3) stop 4
contains
  subroutine inside
    use inner_generic
    if (any(dim([2, 3], 5) /= [7, 8])) stop 2
    if (.not. dim(.true., .false.) .or. dim(7.0, 5.0) /= 2) stop 3
  end subroutine
end program
