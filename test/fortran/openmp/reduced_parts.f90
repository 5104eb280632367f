! flags: -fopenmp
! Reductions of elements, sections and pointers' targets, and SCOPE.
program reduced_parts
  implicit none
  type pair
    integer :: low = 0, high = 0
  end type
  !$omp declare reduction(+ : pair : omp_out = pair(omp_out%low + omp_in%low, omp_out%high + omp_in%high))
  integer, target :: a(0:9), b(3, 4)
  integer, pointer :: odd(:)
  type(pair) :: pairs(2:6)
  integer :: i, last, total

  a = 1
  last = 5
  !$omp parallel do num_threads(3) reduction(*: a(2:last), a(9))
  do i = 1, 4
    a(2:5) = 2*a(2:5)
    a(9) = 3*a(9)
  end do
  if (any(a /= [1, 1, 16, 16, 16, 16, 1, 1, 1, 81])) error stop 1

  a = 0
  odd => a(1::2)
  !$omp parallel num_threads(3) reduction(+: odd)
  if (associated(odd)) odd = odd + 1
  !$omp end parallel
  if (any(a /= [(3*mod(i, 2), i = 0, 9)])) error stop 2

  b = 7
  call columns(b, 3)
  if (any(b(:, 2:3) /= 11) .or. any(b(:, [1, 4]) /= 7)) error stop 3

  !$omp parallel num_threads(2) reduction(+: pairs(3:4))
  pairs(3)%low = 1
  pairs(4)%high = 5
  !$omp end parallel
  if (any(pairs%low /= [0, 2, 0, 0, 0]) .or. any(pairs%high /= [0, 0, 10, 0, 0])) error stop 4

  total = 0
  !$omp parallel num_threads(3)
  !$omp scope reduction(+: total) firstprivate(last)
  last = last + 1
  total = last
  !$omp end scope
  if (total /= 18 .or. last /= 5) error stop 5
  !$omp end parallel
contains
  subroutine columns(table, n)
    integer :: table(3, *), n
    !$omp parallel num_threads(4) reduction(+: table(:, 2:n))
    table(:, 2:n) = table(:, 2:n) + 1
    !$omp end parallel
  end subroutine
end program
