! flags: -fenable=stride-versioning -Minfo=stride-versioning
program results
  implicit none
  integer :: a(12), i
  a = 0
  call add(a(1:4), [1, 2, 3, 4])
  call add(a(6:12:2), a(4:1:-1))
  if (any(a /= [1, 2, 3, 4, 0, 4, 0, 3, 0, 2, 0, 1])) error stop 1
contains
  subroutine add(to, from)
    integer :: to(:), from(:), k
    do k = 1, size(to)  ! remark: stride-versioning:
      if (from(k) < 0) exit
      to(k) = to(k) + from(k)
    end do
    if (k /= 5) error stop 2
  end subroutine
end program
