! flags: -fenable=loop-fusion,reallocation-elision -Minfo=loop-fusion
program results
  implicit none
  integer :: n
  do n = -1, 9
    call with_loop(n)
    call with_shifted_indices(n)
    call with_allocatables(max(n, 0))
    call in_turns(n + 40)
    call with_index_read_in_next_trip(max(n, 0))
  end do
contains
  subroutine with_loop(n)
    integer :: n, a(n), b(n), i
    a = 3
    do i = 1, n  ! remark: loop-fusion:
      b(i) = a(i) + i
    end do
    if (i /= max(n, 0) + 1) error stop 1
    if (any(b /= [(i + 3, i = 1, n)])) error stop 2
  end subroutine

  subroutine with_shifted_indices(n)
    integer :: n, a(n), b(n), i, j
    do i = 1, n
      a(i) = i*i
    end do
    do j = 5, n + 4  ! remark: loop-fusion:
      b(j - 4) = a(j - 4) + j
    end do
    if (i /= max(n, 0) + 1 .or. j /= i + 4) error stop 3
    if (any(b /= [(i*i + i + 4, i = 1, n)])) error stop 4
  end subroutine

  subroutine with_allocatables(n)
    integer :: n
    integer, allocatable :: u(:, :), v(:, :), w(:, :)
    allocate (u(n, 3), source=2)
    allocate (w(1, 1))
    v = u + 1
    w = v*u  ! remark: loop-fusion:
    u = w - v  ! remark: loop-fusion:
    if (any(shape(w) /= [n, 3]) .or. any(u /= 3) .or. any(w /= 6)) error stop 5
  end subroutine

  subroutine with_index_read_in_next_trip(n)
    integer :: n, a(n, 3), b(n, 3), seen(3), j, k
    integer(8) :: i
    i = 0
    do j = 1, 3
      seen(j) = int(i)
      do i = 1, n
        a(i, j) = j
      end do
    end do
    do j = 1, 3  ! remark: loop-fusion:
      do k = 1, n
        b(k, j) = a(k, j)*k
      end do
    end do
    if (any(seen /= [0, n + 1, n + 1]) .or. sum(b) /= 3*n*(n + 1)) error stop 7
  end subroutine

  subroutine in_turns(n)
    integer :: n, u(n, n), v(n, n), i, j
    v = reshape([(i, i = 1, n*n)], [n, n])
    u = v + 1
    v(:, 1:n - 2) = u(:, 3:n)  ! remark: loop-fusion:
    do j = 1, n - 2
      if (any(v(:, j) /= [(i + (j + 1)*n + 1, i = 1, n)])) error stop 6
    end do
  end subroutine
end program
