program bounds_lower_lost_in_call
  real :: a(0:3) = 1
  call show(a, 0)
contains
  subroutine show(b, first)
    real, intent(in) :: b(:)
    integer, intent(in) :: first
    print *, b(first)  ! mistake: out of range for array b
  end subroutine
end program
