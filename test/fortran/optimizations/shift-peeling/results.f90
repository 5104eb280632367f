! flags: -fenable=shift-peeling -Minfo=shift-peeling
program results
  integer :: a(40), b(40), i, shift
  a = [(i, i = 1, 40)]
  do shift = -45, 45
    b = cshift(a, shift) + cshift(a, -1)  ! remark: shift-peeling:
    if (any(b /= [(modulo(i + shift - 1, 40) + modulo(i - 2, 40) + 2, i = 1, 40)])) error stop 1
    b = eoshift(a, shift, boundary=-1)  ! remark: shift-peeling:
    if (any(b /= [(merge(i + shift, -1, i + shift >= 1 .and. i + shift <= 40), i = 1, 40)])) error stop 2
  end do
end program
