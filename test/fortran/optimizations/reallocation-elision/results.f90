! flags: -fenable=reallocation-elision -Minfo=reallocation-elision
program results
  integer, allocatable, target :: a(:)
  integer, pointer :: p(:)
  allocate(a(0:2), source=[1, 2, 3])
  p => a
  a = a + a(2:0:-1)  ! remark: reallocation-elision:
  if (lbound(a, 1) /= 0 .or. any(p /= 4)) error stop 1
  a = max([9, 0, 0], ishft(a, 1))  ! remark: reallocation-elision:
  if (.not. associated(p, a) .or. any(a /= [9, 8, 8])) error stop 2
  a = a(1:) + size(a)
  if (lbound(a, 1) /= 1 .or. size(a) /= 2 .or. any(a /= 11)) error stop 3
end program
