! flags: -fenable=temporary-contraction -Minfo=temporary-contraction
program results
  implicit none
  integer, target :: store(60)
  integer, pointer :: p(:), q(:)
  integer :: before(60), start, step, n, i
  do n = 0, 10, 5
    do start = 11, 40
      do step = -1, 1, 2
        store = [(i, i = 1, 60)]
        before = store
        p => store(21:20 + n)
        q => store(start:start + (n - 1)*step:step)
        p = 2*q  ! remark: temporary-contraction:
        if (any(p /= 2*before(start:start + (n - 1)*step:step))) error stop 1
        store = before
        where (mod(q, 2) == 0) p = -q  ! remark: temporary-contraction:
        do i = 1, n
          if (p(i) /= merge(-(start + (i - 1)*step), 20 + i, mod(start + i - 1, 2) == 0)) error stop 2
        end do
      end do
    end do
    call stencil(n + 2)
  end do
contains
  subroutine stencil(n)
    integer :: n, a(n, n), b(n, n), i
    a = reshape([(mod(i*i, 17), i = 1, n*n)], [n, n])
    b = a
    a(2:, 3:n - 1) = a(2:, 1:n - 3) + a(:n - 1, 4:n)  ! remark: temporary-contraction:
    if (any(a(2:, 3:n - 1) /= b(2:, 1:n - 3) + b(:n - 1, 4:n))) error stop 3
  end subroutine
end program
