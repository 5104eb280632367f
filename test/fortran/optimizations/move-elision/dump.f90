! flags: -fenable=move-elision -Minfo=move-elision -fdump-procedure=fires
! action: compile
! dump: move-elision
module vectors
  interface
    function made()
      real, allocatable :: made(:)
    end function
  end interface
contains
  subroutine fires(a)
    real, allocatable :: a(:)
    allocate(a, source=made())  ! remark: move-elision:
  end subroutine

  ! A variable outlives the statement.
  subroutine spared(a, b)
    real, allocatable :: a(:), b(:)
    allocate(a, source=b)  ! no-remark: move-elision:
    a = b  ! no-remark: move-elision:
  end subroutine
end module
