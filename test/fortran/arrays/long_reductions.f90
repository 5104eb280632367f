! ALL and ANY find one element wherever it is; NORM2 keeps the whole range of exponents.
program long_reductions
  implicit none
  logical :: flags(70, 3)
  integer :: n, i, j
  real(8) :: scale
  real :: single

  do n = 0, 70
    flags = .false.
    flags(n + 1:, :) = .true.
    if (any(flags(:n, :)) .or. .not. all(.not. flags(:n, :))) error stop 1
    do j = 1, 3
      do i = 1, n
        flags(i, j) = .true.
        if (.not. any(flags(:n, :)) .or. all(.not. flags(:n, :))) error stop 2
        flags(i, j) = .false.
      end do
    end do
  end do

  do i = -1070, 1020
    scale = 2.0_8**(i/2)*2.0_8**(i - i/2)
    if (abs(norm2([3*scale, 0.0_8, -4*scale])/(5*scale) - 1) > 1d-15) error stop 3
  end do
  do i = -145, 124
    single = real(2.0_8**i)
    if (abs(norm2([3*single, -4*single])/(5*single) - 1) > 3e-7) error stop 4
  end do
  if (norm2([huge(scale), tiny(scale), scale/scale]) /= huge(scale)) error stop 5
end program
