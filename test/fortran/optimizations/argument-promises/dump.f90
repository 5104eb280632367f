! flags: -fenable=argument-promises -Minfo=argument-promises
! action: compile
! dump: argument-promises
! shows: PROMISES|SLOT|SIGNATURE|PROCEDURE
subroutine fires(to, &  ! remark: argument-promises:
                 from)  ! remark: argument-promises:
  real :: to(4)
  real, intent(in) :: from(4)
end subroutine

subroutine spared(x)  ! no-remark: argument-promises:
  real, target :: x  ! no-remark: argument-promises:
end subroutine
