! Valgrind sees whether every way out frees what it should.
program lifetimes
  implicit none
  integer :: i, status
  real, allocatable :: a(:, :)
  character(60) :: message

  do i = 1, 4
    call leave(i, *10)
10  continue
  end do
  call second(3)
  if (depth(50) /= 50) error stop 1

  allocate (a(huge(1_8), 4), stat=status, errmsg=message)
  if (status == 0 .or. allocated(a) .or. index(message, 'memory') == 0) error stop 2
  allocate (a(2, 2), source=1.5)
  allocate (a(3, 3), stat=status)
  if (status == 0 .or. any(shape(a) /= 2) .or. any(a /= 1.5)) error stop 3
  deallocate (a)
  deallocate (a, stat=status)
  if (status == 0) error stop 4
contains
  ! Each call has a large array of its own, which the stack could not hold.
  recursive integer function depth(n) result(reached)
    integer :: n, large(1000000)
    large(n + 1) = 1
    reached = 0
    if (n > 0) reached = depth(n - 1) + large(n + 1)
  end function
end program

subroutine leave(way, *)
  integer :: way, work(way), k
  character(way) :: text
  real, allocatable :: held(:)
  allocate (held(way))
  work = 1
  text = 'abcd'
  do k = 1, 2
    block
      real :: inner(way)
      inner = k
      associate (doubled => 2*inner)
        if (way == 1) exit
        if (way == 2) cycle
        if (doubled(1) == 2 .and. text // 'x' == 'abcx') return 1
      end associate
    end block
  end do
  return
  entry second(k2)
  if (k2 /= 3) error stop 5
end subroutine
