! flags: -fopenmp
! Nests that are not perfect or not rectangular, TILE, UNROLL, LOOP and conditional last values.
program loop_nests
  use omp_lib
  implicit none
  call triangles(7)
  call triangles(0)
  call intervening
  call transformations(11)
  call bindings
  call conditional
  call wavefront
contains
  subroutine triangles(n)
    integer, intent(in) :: n
    integer :: hits(0:2*n, 0:n), expected(0:2*n, 0:n), owners(0:2), i, j, k, position, total
    expected = 0
    do i = n, 1, -1
      do j = i - 1, 2*i, 3
        expected(j, i) = 1
      end do
    end do
    hits = 0
    owners = 0
    position = 0
    !$omp parallel do collapse(2) num_threads(3) reduction(+: owners) linear(position) lastprivate(i, j)
    do i = n, 1, -1
      do j = i - 1, 2*i, 3
        hits(j, i) = hits(j, i) + 1
        owners(omp_get_thread_num()) = owners(omp_get_thread_num()) + 1
        position = position + 1
      end do
    end do
    if (any(hits /= expected) .or. position /= sum(expected)) error stop 1
    if (maxval(owners) - minval(owners) > 1) error stop 2
    if (n > 0 .and. (i /= 0 .or. j /= 3)) error stop 3

    total = 0
    !$omp parallel masked taskloop collapse(3) num_threads(2) grainsize(strict: 5) reduction(+: total)
    do i = 1, n
      do j = i, n
        do k = 1, j - i
          total = total + 1
        end do
      end do
    end do
    if (total /= (n + 1)*n*(n - 1)/6) error stop 4
  end subroutine

  subroutine intervening
    integer :: table(5, 4), i, j, base
    !$omp parallel do collapse(2) private(base) schedule(monotonic: dynamic, 3) num_threads(3)
    rows: do i = 1, 4
      base = 10*i
      do 20 j = 1, 5
        table(j, i) = -1
        if (j == 2) cycle
        table(j, i) = base + j
20    continue
      base = 0
    end do rows
    if (any(table /= reshape([((merge(-1, 10*i + j, j == 2), j = 1, 5), i = 1, 4)], [5, 4]))) error stop 5
  end subroutine

  subroutine transformations(n)
    integer, intent(in) :: n
    integer :: order(n, 0:4), owner(n), i, j, step
    step = 0
    !$omp tile sizes(2, 4)
    do j = 4, 0, -1
      do i = 1, n
        step = step + 1
        order(i, j) = step
      end do
    end do
    !$omp end tile
    if (any([order(4, 4), order(1, 3), order(5, 4), order(n, 0)] /= [4, 5, 9, 5*n])) error stop 6

    order = 0
    !$omp parallel do collapse(2) num_threads(3)
    !$omp tile sizes(2, 2)
    !$omp tile sizes(1, 3)
    do j = 0, 4
      do i = 1, n
        order(i, j) = order(i, j) + 1
      end do
    end do
    if (any(order /= 1)) error stop 7

    !$omp parallel do schedule(static, 1) num_threads(2)
    !$omp unroll partial(4)
    do i = 1, n
      owner(i) = omp_get_thread_num()
    end do
    if (any(owner /= [(mod(i/4, 2), i = 0, n - 1)])) error stop 8

    step = 0
    !$omp unroll full
    do i = 1, 9, 2
      !$omp unroll partial
      do j = 1, n
        step = step + i
      end do
    end do
    if (step /= 25*n) error stop 9
  end subroutine

  subroutine bindings
    integer :: a(12), i, total
    a = 0
    !$omp parallel num_threads(3)
    !$omp loop order(reproducible: concurrent)
    do i = 1, 12
      a(i) = a(i) + 1
    end do
    call orphaned(a)
    !$omp end parallel
    if (any(a /= 11)) error stop 10

    total = 0
    !$omp parallel num_threads(3) reduction(+: total)
    !$omp loop bind(thread) reduction(+: total)
    do i = 1, 12
      total = total + 1
    end do
    !$omp end parallel
    if (total /= 36) error stop 11
  end subroutine

  subroutine orphaned(a)
    integer :: a(:), i
    !$omp loop bind(parallel)
    do i = 1, size(a)
      a(i) = a(i) + 10
    end do
  end subroutine

  subroutine conditional
    integer :: i, found, never
    found = -1
    never = -1
    !$omp parallel do schedule(dynamic, 2) num_threads(3) lastprivate(conditional: found, never)
    do i = 1, 50
      if (mod(i, 7) == 3) found = i
      if (i > 50) never = i
    end do
    if (found /= 45 .or. never /= -1) error stop 12
    !$omp simd lastprivate(conditional: found)
    do i = 1, 50
      if (i < 20) found = i
    end do
    if (found /= 19) error stop 13
    !$omp parallel sections num_threads(2) lastprivate(conditional: found)
    found = 1
    !$omp section
    found = 2
    !$omp section
    if (never > 0) found = 3
    !$omp end parallel sections
    if (found /= 2) error stop 14
  end subroutine

  subroutine wavefront
    integer :: i, j, running, seen(3, 8)
    running = 0
    !$omp parallel do ordered(2) schedule(static, 1) num_threads(2)
    do j = 8, 1, -1
      do i = 1, 3
        !$omp ordered doacross(sink: omp_cur_iteration - 1)
        running = running + 1
        seen(i, j) = running
        !$omp ordered doacross(source: omp_cur_iteration)
      end do
    end do
    if (any(seen(:, 8:1:-1) /= reshape([(i, i = 1, 24)], [3, 8]))) error stop 15
  end subroutine
end program
