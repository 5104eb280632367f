! native: valgrind computes REAL(10) with 53 bits
! Each kind reaches the library function of its own precision, and crosses calls intact.
program wide_kinds
  use iso_fortran_env, only: integer_kinds
  implicit none
  integer, parameter :: widest = maxval(integer_kinds), power = merge(70, 35, widest == 16)
  integer, parameter :: extended = selected_real_kind(18)
  real(extended) :: x
  real(16) :: q
  complex(extended) :: cx
  complex(16) :: cq
  integer(widest) :: n

  x = 2
  q = 2
  if (abs(sqrt(x)**2 - 2) > 4 * epsilon(x)) error stop 1
  if (abs(sqrt(q)**2 - 2) > 4 * epsilon(q)) error stop 2
  if (abs(sin(q)**2 + cos(q)**2 - 1) > 4 * epsilon(q)) error stop 3
  if (abs(exp(log(q)) - 2) > 4 * epsilon(q)) error stop 4
  if (abs(q**0.5_16 - sqrt(q)) > 4 * epsilon(q)) error stop 5
  if (mod(q + 5, q) /= 1 .or. aint(q + 0.5_16) /= 2 .or. nint(q + 0.5_16) /= 3) error stop 6
  cx = twice_extended(cmplx(-x, 0, extended))
  cq = twice_quad(cmplx(-q, 0, 16))
  if (sqrt(cx) /= (0, 2) .or. sqrt(cq) /= (0, 2)) error stop 7
  if (abs(exp(log(cq)) + 4) > 16 * epsilon(q)) error stop 8
  n = 3
  if (last_of_six(1, 2, 3, 4, 5, n**power) / n**(power - 1) /= 3) error stop 9
contains
  complex(extended) function twice_extended(z)
    complex(extended), value :: z
    twice_extended = z + z
  end function
  complex(16) function twice_quad(z)
    complex(16), value :: z
    twice_quad = z + z
  end function
  integer(widest) function last_of_six(a, b, c, d, e, f)
    integer, value :: a, b, c, d, e
    integer(widest), value :: f
    last_of_six = f + a + b + c + d + e - 15
  end function
end program
