! flags: -fenable=alias-promises -Minfo=alias-promises
! The ways in which a valid program, or an old one, reaches storage under two names.
program results
  real, allocatable :: a(:), b(:)
  real, allocatable, target :: t(:)
  real, pointer :: p(:)
  real :: number
  integer :: bits
  equivalence (number, bits)

  allocate(a(4), t(4), source=1.0)
  a(1) = 2  ! remark: alias-promises:
  call move_alloc(a, b)
  if (b(1) /= 2) error stop 1  ! remark: alias-promises:
  p => t
  t(2) = 3  ! remark: alias-promises:
  p(2) = 4
  if (t(2) /= 4) error stop 2
  number = 1
  bits = 0
  if (number /= 0) error stop 3
  deallocate(b, t)
end program
