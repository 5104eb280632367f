! flags: -fenable=result-in-place -Minfo=result-in-place -Mneginfo=result-in-place -fdump-procedure=fires
! action: compile
! dump: result-in-place
module functions
contains
  pure function rotated(x)
    integer, intent(in) :: x(:)
    integer :: rotated(size(x))
    rotated(:size(x) - 1) = x(2:)
    rotated(size(x)) = x(1)
  end function

  subroutine fires(x)
    integer :: x(4), local(4)
    local = rotated(x)  ! remark: result-in-place:
  end subroutine

  subroutine spared(x)
    integer :: x(4), local(4)
    local = x
    local = rotated(local)  ! no-remark: result-in-place:  ! remark: result-in-place not applied: the function may reach 'local'
    x = rotated(local)  ! no-remark: result-in-place:
  end subroutine
end module
