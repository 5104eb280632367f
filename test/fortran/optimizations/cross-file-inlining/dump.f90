! flags: -fenable=cross-file-inlining -Minfo=cross-file-inlining
! sources: support/twice.f90
! action: compile
! dump: cross-file-inlining
! shows: linkage=INTERNAL|STATIC_ADDRESS|CALL|COMPARE|=LIKELY|JUMP
subroutine fires(a)
  use twice_module
  real :: a(100)
  a = twice(a)  ! remark: cross-file-inlining:
end subroutine
