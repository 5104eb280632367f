subroutine members(dummy)
  type plain
    integer :: i
  end type
  type(plain) :: loose
  real, allocatable :: heap(:)
  real, pointer :: p
  common /a/ dummy   ! error: as it is a dummy argument
  common /a/ heap    ! error: as it is ALLOCATABLE
  common /a/ loose   ! error: neither SEQUENCE nor BIND(C)
  common /a/ twice
  common /b/ twice   ! error: already in a COMMON block
  equivalence (p, q) ! error: as it is a POINTER
end subroutine

subroutine places(n)
  real :: a(3), b(3), early(2), c(2)
  character(3) :: word, other
  common /one/ x /two/ y /three/ first
  equivalence (a(1), b(1))
  equivalence (a(2), b(3))       ! error: in two places
  equivalence (x, y)             ! error: different COMMON blocks
  equivalence (first, early(2))  ! error: before the start of COMMON /three/
  equivalence (c(n), d)          ! error: must be constant
  equivalence (c(3), e)          ! error: outside its bounds, 1:2
  equivalence (word(2:4), other) ! error: outside a string of length 3
end subroutine
