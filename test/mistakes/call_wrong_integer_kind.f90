program call_wrong_integer_kind
  real :: a(3) = 1
  integer(8) :: n = 3
  call scale_by(n, a, 2.0)  ! mistake: argument 1, n, is INTEGER(8)
end program
