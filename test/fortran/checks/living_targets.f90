! flags: -fcheck=everything -fopenmp
! No report comes while a target lives, though its allocation moves or its address served another.
program living_targets
  implicit none
  type node
    integer :: value = 0
    type(node), pointer :: next => null()
  end type
  integer, allocatable, target :: a(:), b(:)
  integer, pointer :: p(:), stale(:), large(:)
  integer :: i, total

  a = [1, 2, 3]
  p => a(2:)
  call move_alloc(a, b)
  b = [4, 5, 6]
  if (any(p /= [5, 6])) error stop 1
  stale => b
  deallocate (b)
  p => stale
  nullify (p)
  if (associated(p)) error stop 2
  do i = 1, 3
    allocate (large(400000))
    large(200000) = i
    p => large(200000:)
    if (p(1) /= i) error stop 3
    deallocate (large)
  end do
  total = 0
  !$omp parallel do num_threads(3) reduction(+:total)
  do i = 1, 40000
    total = total + chain(2, null())
  end do
  if (total /= 120000) error stop 4
contains
  recursive integer function chain(depth, outer) result(sum)
    integer, intent(in) :: depth
    type(node), pointer, intent(in) :: outer
    type(node), target :: local
    local = node(depth, outer)
    if (depth > 1) then
      sum = chain(depth - 1, local)
    else
      sum = local%value + local%next%value
    end if
  end function
end program
