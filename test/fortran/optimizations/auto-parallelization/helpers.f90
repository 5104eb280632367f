! flags: -Mconcur -fdisable=procedure-inlining -Minfo=auto-parallelization
! action: compile
module helpers
contains
  subroutine called_here(a)
    real :: a(:)
    a = 2*a  ! no-remark: auto-parallelization:
  end subroutine

  subroutine called_elsewhere(a, b)
    real :: a(:), b(:)
    call called_here(b)
    a = 2*a  ! remark: auto-parallelization:
  end subroutine
end module
