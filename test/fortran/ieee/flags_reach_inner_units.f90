! native: valgrind has no floating-point flags
! flags: -fopenmp
! Halting that is accessible in a module holds for its submodules, regions and elemental functions.
module parent
  use ieee_exceptions, only: ieee_set_halting_mode
  implicit none
  private
  public :: invert, invert_in_region, inverse, of_each_kind
  interface
    module subroutine invert(a)
      real :: a(:)
    end subroutine
  end interface
contains
  subroutine invert_in_region(a)
    real :: a(64)
    integer :: i
    !$omp parallel do num_threads(1)
    do i = 1, 64
      if (a(i) == 0) cycle
      a(i) = 1/a(i)
    end do
  end subroutine

  elemental real function inverse(x)
    real, intent(in) :: x
    inverse = 0
    if (x /= 0) inverse = 1/x
  end function

  subroutine of_each_kind(a)
    real :: a(64)
    integer, parameter :: wide = selected_real_kind(18), widest = selected_real_kind(30)
    real(wide) :: b(64)
    real(widest) :: c(64)
    complex :: z(64)
    complex(8) :: w(64)
    b = a
    c = a
    z = a
    w = a
    where (a /= 0)
      b = 1/b
      c = c**(-1)
      z = 1/z
      w = mod(a, a) + abs(w)/w**2
    end where
    a = real(b + c + z + w)/4
  end subroutine
end module

submodule(parent) child
contains
  module procedure invert
    where (a /= 0) a = 1/a
  end procedure
end submodule

program flags_reach_inner_units
  use ieee_exceptions
  use parent
  implicit none
  real :: a(64)
  integer :: i
  logical :: raised(3)
  a = [(2*mod(i, 2) + command_argument_count(), i = 1, 64)]
  if (ieee_support_halting(ieee_invalid)) call ieee_set_halting_mode(ieee_usual, .true.)
  call invert(a)
  call invert_in_region(a)
  a = inverse(a)
  call of_each_kind(a)
  call ieee_get_flag(ieee_usual, raised)
  if (any(raised) .or. sum(a) /= 64) error stop 1
end program
