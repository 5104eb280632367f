! flags: -fenable=array-alignment -Minfo=array-alignment
! action: compile
! dump: array-alignment
! shows: bytes=
subroutine fires
  real :: large(1000)  ! remark: array-alignment:
  real, save :: kept(16)  ! remark: array-alignment:
  real :: short(10)  ! no-remark: array-alignment:
  real :: shared(1000)  ! no-remark: array-alignment:
  common /block/ shared  ! no-remark: array-alignment:
  call use(large, kept, short, shared)
end subroutine
