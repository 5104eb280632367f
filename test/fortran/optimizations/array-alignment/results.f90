! flags: -fenable=array-alignment -Minfo=array-alignment
program results
  real :: first(1001)  ! remark: array-alignment:
  real :: second(1001)  ! remark: array-alignment:
  first = 1
  second = 2
  if (sum(first) /= 1001 .or. sum(second) /= 2002) error stop 1
  call in_frame
contains
  recursive subroutine in_frame
    integer(1) :: local(3001)  ! remark: array-alignment:
    local = 3
    if (any(local /= 3)) error stop 2
  end subroutine
end program
