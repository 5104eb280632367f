! Measures ALLOCATE and INTENT(OUT) of large arrays of types with default values.
module cells
  implicit none
  type cell
    real(8) :: density = 1, velocity(3) = 0
    integer :: flag = -1
  end type
  type list
    integer :: n = 0
    integer, allocatable :: items(:)
    type(cell), pointer :: home => null()
  end type
contains
  subroutine reset(c)
    type(cell), intent(out) :: c(:)
    c(1)%flag = 2
  end subroutine
end module

program default_initialization
  use cells
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 170
  type(cell), allocatable :: c(:)
  type(list), allocatable :: l(:)
  real(dp) :: s
  integer :: r
  s = 0
  do r = 1, nrep
    allocate (c(20000 + r), l(10000))
    c(r)%density = r
    s = s + c(mod(7*r, 20000) + 1)%density + l(mod(r, 10000) + 1)%n
    call reset(c)
    s = s + c(r)%density + c(1)%flag
    deallocate (c, l)
  end do
  print '(es16.8)', s
end program
