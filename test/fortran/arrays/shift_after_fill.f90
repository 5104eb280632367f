! flags: -O2
! A shift reads one element past the part that was just filled.
module shifts
  implicit none
  integer :: shared(201)
contains
  subroutine section(a)
    integer :: a(201)
    a(:200) = 0
    a(:200) = a(2:)
  end subroutine

  subroutine loop
    integer :: i
    shared(:200) = 0
    do i = 1, 200
      shared(i) = shared(i + 1)
    end do
  end subroutine

  subroutine on_heap(a)
    integer, allocatable :: a(:)
    a(1:200) = 0
    a(1:200) = a(2:201)
  end subroutine

  subroutine through_pointers(to, from)
    integer, pointer :: to(:), from(:)
    integer :: i
    to = 0
    do i = 1, 200
      to(i) = from(i)
    end do
  end subroutine

  subroutine deferred(s)
    character(:), allocatable :: s
    s(:200) = ''
    s(:200) = s(2:201)
  end subroutine

  subroutine substring(s)
    character(201) :: s
    s(:200) = ''
    s(:200) = s(2:)
  end subroutine
end module

program shift_after_fill
  use shifts
  implicit none
  integer :: a(201)
  integer, allocatable :: h(:)
  character(201) :: s
  character(:), allocatable :: d
  integer, target :: t(201)
  integer, pointer :: to(:), from(:)
  a = 7
  t = 7
  to => t(:200)
  from => t(2:)
  call through_pointers(to, from)
  if (any(t(199:) /= [0, 7, 7])) stop 5
  d = repeat('x', 201)
  call deferred(d)
  if (d(199:) /= ' xx') stop 6
  h = a
  shared = a
  s = repeat('x', 201)
  call section(a)
  call loop
  call on_heap(h)
  call substring(s)
  if (any(a(199:) /= [0, 7, 7])) stop 1
  if (any(shared(199:) /= [0, 7, 7])) stop 2
  if (any(h(199:) /= [0, 7, 7])) stop 3
  if (s(199:) /= ' xx') stop 4
  deallocate (h)
end program
