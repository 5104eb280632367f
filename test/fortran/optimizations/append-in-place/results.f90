! flags: -fenable=append-in-place -Minfo=append-in-place
! On or off, a variable that has no data counts as empty.
program results
  type named
    character(:), allocatable :: name
  end type
  character(:), allocatable :: s
  character(:, 4), allocatable :: wide
  character(2), allocatable :: pairs(:)
  character(6) :: fixed
  integer, allocatable :: a(:), none(:)
  type(named), allocatable :: list(:)
  integer :: i

  s = s // 'ab'  ! remark: append-in-place:
  s = s // s // s(1:1)  ! remark: append-in-place:
  if (s /= 'ababa' .or. len(s) /= 5) error stop 1
  deallocate(s)
  s = s // 'c'  ! remark: append-in-place:
  if (s /= 'c' .or. len(s) /= 1) error stop 2
  wide = wide // 4_'a'
  wide = wide // 4_'bc'
  if (wide /= 4_'abc' .or. len(wide) /= 3) error stop 3

  do i = 1, 100
    a = [a, i]  ! remark: append-in-place:
  end do
  if (any(a /= [(i, i = 1, 100)])) error stop 4
  deallocate(a)
  a = [a, 7, 8]
  a = [a, a]
  if (size(a) /= 4 .or. any(a /= [7, 8, 7, 8])) error stop 5
  deallocate(a)
  allocate(none(0), a(0:1), source=5)
  a = [a, none]
  if (lbound(a, 1) /= 0) error stop 6
  a = [a, 6]
  if (lbound(a, 1) /= 1 .or. any(a /= [5, 5, 6])) error stop 7

  pairs = [pairs, 'ab']
  pairs = [pairs, 'cd']
  if (size(pairs) /= 2 .or. any(pairs /= ['ab', 'cd'])) error stop 8
  list = [list, named('one')]  ! remark: append-in-place:
  list = [list, named('three'), list(1)]
  if (size(list) /= 3 .or. list(2)%name /= 'three' .or. list(3)%name /= 'one') error stop 9

  fixed = 'ab'
  fixed = trim(fixed) // fixed(1:2) // 'xyz'  ! remark: append-in-place:
  if (fixed /= 'ababxy') error stop 10
  deallocate(a, none, pairs, list, s, wide)
end program
