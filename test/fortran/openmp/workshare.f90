! flags: -fopenmp
! WORKSHARE gives what one thread would, and all threads take part.
module workshare_parts
  use iso_c_binding
  implicit none
  type point
    integer :: x, y(2)
  end type
  interface
    pure integer(c_int) function thread() bind(c, name='omp_get_thread_num')
      import
    end function
  end interface
contains
  elemental integer function who(ignored)
    integer, intent(in) :: ignored
    who = thread() + 0*ignored
  end function

  subroutine statements(a, b, grown, points, total, most)
    integer :: a(0:, :), b(:), total, most, i, j
    integer, allocatable :: grown(:)
    type(point) :: points(:)
    !$omp workshare
    a = a + 1
    b(2:) = b(:size(b) - 1) + b(2:)
    b = b(size(b):1:-1)
    total = sum(a, a > 3) + dot_product(b, b) + count(b > 9)
    a(:, 2) = maxval(a)
    where (mod(a, 2) == 0)
      a = a/2
    elsewhere (a > 9)
      a = -a
    elsewhere
      a = 0
    end where
    where (b > 4) b = cshift(b, 1)
    forall (i = 0:2, j = 2:size(a, 2), i /= j) a(i, j) = a(i, j) + i*j
    forall (i = 2:size(b)) b(i) = b(i - 1)
    grown = b(::2)
    grown = grown + b(1)
    points%x = b(:size(points))
    points(:)%y(2) = points%x*2
    b([3, 1, 2]) = points(:3)%y(2)
    a(0:1, :) = matmul(a(0:1, 1:3), a(0:2, :))
    !$omp atomic
    most = most + 1
    !$omp critical
    most = most + merge(1, 0, any(a < 0) .and. all(b >= 0))
    !$omp end critical
    !$omp end workshare
  end subroutine
end module

program workshare
  use workshare_parts
  implicit none
  integer :: results(64), expected(64), owner(2, 9), i, threads

  do threads = 9, 1, -2
    call run(threads)
    if (threads == 9) expected = results
    if (any(results /= expected)) error stop 1
  end do
  if (any(results(:8) /= [1591, 2, 9, 6, 2, 120, 124, 8])) error stop 2

  owner = 0
  !$omp parallel workshare num_threads(3)
  owner = who(owner)
  i = sum(who(owner))
  !$omp end parallel workshare
  if (any(owner(2, :) /= [0, 0, 0, 1, 1, 1, 2, 2, 2]) .or. i /= 18) error stop 3
  !$omp parallel num_threads(3)
  !$omp workshare
  where (owner >= 0) owner = 10 + who(owner)
  forall (i = 1:9) owner(1, i) = who(i)
  !$omp end workshare nowait
  !$omp end parallel
  if (any(owner(:, 9) /= [2, 12])) error stop 4
contains
  subroutine run(threads)
    integer :: threads, a(3, 5), b(7), total, most
    integer, allocatable :: grown(:)
    type(point) :: points(4)
    a = reshape([(i, i = 1, 15)], [3, 5])
    b = [(2*i - 1, i = 1, 7)]
    most = 0
    !$omp parallel num_threads(threads)
    call statements(a, b, grown, points, total, most)
    !$omp end parallel
    results = reshape([total, most, a, b, grown, points%x, points%y(2)], [64], [0])
  end subroutine
end program
