! Simpson's rule, with the integrand passed as an argument.
program integrate
  implicit none
  integer, parameter :: wp = kind(1.0d0)
  integer :: level

  print '(a9, a20)', 'intervals', 'estimate of pi'
  do level = 1, 5
    print '(i9, f20.15)', 2**level, simpson(arc, 0.0_wp, 1.0_wp, 2**level)
  end do

contains

  real(wp) function arc(x)
    real(wp), intent(in) :: x
    arc = 4 / (1 + x**2)
  end function

  real(wp) function simpson(f, first, last, intervals) result(area)
    interface
      real(wp) function f(x)
        import :: wp
        real(wp), intent(in) :: x
      end function
    end interface
    real(wp), intent(in) :: first, last
    integer, intent(in) :: intervals
    real(wp) :: step
    integer :: i

    step = (last - first) / intervals
    area = f(first) + f(last)
    do i = 1, intervals - 1
      area = area + (2 + 2 * mod(i, 2)) * f(first + i * step)
    end do
    area = area * step / 3
  end function
end program
