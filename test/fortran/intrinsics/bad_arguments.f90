subroutine bad_arguments(rest, given)
  implicit none
  real :: rest(2, *), a(2, 3), x
  integer, intent(in) :: given
  integer :: i
  logical :: m(3, 2)

  x = sin(i)                     ! error: must be real or complex, not INTEGER(4)
  x = dsqrt(x)                   ! error: must be double precision
  i = int(x, 3)                  ! error: there is no such kind
  i = int(x, i)                  ! error: must be a scalar constant
  i = ishft(i, 33)               ! error: must be from -32 to 32, not 33
  i = ibits(i, 30, 3)            ! error: must be from 0 to 2, not 3
  i = size(rest)                 ! error: needs its argument 'dim'
  i = ubound(rest, 2)            ! error: last dimension of an assumed-size array
  x = sum(rest)                  ! error: assumed-size
  x = sum(a, m)                  ! error: have the shape of the array
  a = cshift(a, 1, 3)            ! error: must be from 1 to 2, not 3
  a = matmul(a, a)               ! error: have 3 elements in its first dimension, not 2
  a = reshape([1.0], [2, 3])     ! error: have at least 6 elements, not 1
  a = reshape(a, [2, 3], order=[1, 1])  ! error: permutation
  print *, merge('a', 'bc', m)   ! error: have length 1
  print *, repeat('a', -1)       ! error: not be negative
  print *, present(given)        ! error: optional dummy argument
  print *, associated(a)         ! error: be a pointer
  print *, allocated(a)          ! error: must be allocatable
  call random_number(1.0)        ! error: must be a variable
  call system_clock(given)       ! error: INTENT(IN)
  call mvbits(i, 0, 1, x, 0)     ! error: must be INTEGER(4)
end subroutine

subroutine no_value(x)
  intrinsic :: cpu_time, sin
  call sin(x)                    ! error: is an intrinsic function
  x = cpu_time(x)                ! error: is an intrinsic subroutine
end subroutine

pure subroutine impure(x)
  real, intent(out) :: x
  call random_number(x)          ! error: pure
  call mvbits(1, 0, 1, i, 0)
end subroutine
