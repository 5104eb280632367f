! flags: -fenable=stride-versioning,loop-call-inlining -Minfo=stride-versioning
! A procedure that is not PURE cannot change the stride of a dummy, but can that of a pointer.
module strides_and_calls
  integer, target :: data(8) = [1, 2, 3, 4, 5, 6, 7, 8]
  integer, pointer :: p(:)
contains
  integer function twice(i)
    twice = 2*i
    p => data(::2)
  end function

  subroutine on_dummy(a)
    integer :: a(:)
    do i = 1, size(a)  ! remark: stride-versioning:
      a(i) = twice(a(i))
    end do
  end subroutine

  integer function on_pointer() result(total)
    total = 0
    do i = 1, 4  ! no-remark: stride-versioning:
      total = total + p(i)
      total = total + twice(0)
    end do
  end function
end module

program calls
  use strides_and_calls
  integer :: a(4) = 1
  call on_dummy(a)
  call on_dummy(a(::2))
  if (any(a /= [4, 2, 4, 2])) error stop 1
  p => data
  if (on_pointer() /= 16) error stop 2
end program
