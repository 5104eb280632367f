! flags: -fenable=subscript-promises -Minfo=subscript-promises
! action: compile
! dump: subscript-promises
! shows: BINARY
subroutine fires(a, i, j)
  real :: a(*)
  a(i + j) = 0  ! remark: subscript-promises:
end subroutine

subroutine spared(hash, i)
  integer :: hash
  hash = 31*hash + i  ! no-remark: subscript-promises:
end subroutine
