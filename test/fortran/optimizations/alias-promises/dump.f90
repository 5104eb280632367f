! flags: -fenable=alias-promises -Minfo=alias-promises
! action: compile
! dump: alias-promises
! shows: aliasClass|isVolatile|name=(real|integer)
subroutine fires(r, i)
  real, allocatable :: r
  integer, allocatable :: i
  r = i  ! remark: alias-promises:
end subroutine

subroutine spared(x, y)
  real, volatile :: x, y
  x = y  ! no-remark: alias-promises:
end subroutine
