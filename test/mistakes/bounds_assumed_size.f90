program bounds_assumed_size
  real, allocatable :: a(:)
  allocate (a(4))
  call clear(a, 5)
contains
  subroutine clear(x, n)
    real :: x(*)
    integer, intent(in) :: n
    x(n) = 0  ! mistake: heap-buffer-overflow
  end subroutine
end program
