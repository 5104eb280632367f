! flags: -fenable=common-separation,alias-promises -Minfo=common-separation
! Each loop must do to the block what its twin does to one flat array.
module twins
  implicit none
  integer :: flat(250), whole(250)
  common /grid/ whole
contains
  subroutine compare(code)
    integer, intent(in) :: code
    if (any(whole /= flat)) error stop code
  end subroutine
end module

subroutine spread_up(first, last)
  integer :: first, last, a(50), b(50), c(10, 10), d(50)
  common /grid/ a, b, c, d
  do i = first, last  ! remark: common-separation:
    a(i) = b(i - 51) + 1 + c(i, 1)
  end do
end subroutine

subroutine spread_within(first, last)
  integer :: first, last, a(50), b(50), c(10, 10), d(50)
  common /grid/ a, b, c, d
  do i = first, last  ! remark: common-separation:
    b(i) = a(i) + a(49 + first) + 1
  end do
end subroutine

subroutine run_on(last)
  integer :: a(50), b(50), c(10, 10), d(50)
  common /grid/ a, b, c, d
  do i = 1, last  ! remark: common-separation:
    b(i) = a(i) + 3
  end do
  do j = 1, last/10  ! remark: common-separation:
    do i = 1, 10
      c(i, j) = c(i, j) + d(i)
    end do
  end do
end subroutine

subroutine overlaid(n)
  integer :: a(50), b(50), c(150), shifted(50)
  common /grid/ a, b, c
  equivalence (shifted, a(2))
  do i = 1, n  ! remark: common-separation:
    shifted(i) = a(i) + b(i)
  end do
end subroutine

subroutine open_ended(n)
  use twins, only: whole
  call inner
contains
  subroutine inner
    integer :: a(50), rest(1)
    common /grid/ a, rest
    do i = 1, n  ! remark: common-separation:
      rest(i + 1) = whole(50 + i) + a(1)
    end do
  end subroutine
end subroutine

program results
  use twins
  implicit none
  integer :: i, j, n
  flat = [(mod(7*i, 23), i = 1, 250)]
  whole = flat
  do n = 0, 130, 13
    call spread_up(2, n)
    do i = 2, n
      flat(i) = flat(i - 1) + 1 + flat(100 + i)
    end do
    call compare(1)
    call spread_within(1 + mod(n, 2), n)
    do i = 1 + mod(n, 2), n
      flat(50 + i) = flat(i) + flat(50 + mod(n, 2)) + 1
    end do
    call compare(2)
    call run_on(n)
    do i = 1, n
      flat(50 + i) = flat(i) + 3
    end do
    do j = 0, n/10*10 - 1
      flat(101 + j) = flat(101 + j) + flat(201 + mod(j, 10))
    end do
    call compare(3)
    call overlaid(n)
    do i = 1, n
      flat(i + 1) = flat(i) + flat(50 + i)
    end do
    call compare(4)
    call open_ended(n)
    do i = 1, n
      flat(51 + i) = flat(50 + i) + flat(1)
    end do
    call compare(5)
    flat = mod(flat, 101)
    whole = flat
  end do
end program
