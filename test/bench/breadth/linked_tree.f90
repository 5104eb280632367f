! Measures building, searching and freeing a binary tree of pointers.
module trees
  implicit none
  type node
    integer :: key
    type(node), pointer :: left => null(), right => null()
  end type
contains
  recursive subroutine insert(t, key)
    type(node), pointer, intent(inout) :: t
    integer, intent(in) :: key
    if (.not. associated(t)) then
      allocate (t)
      t%key = key
    else if (key < t%key) then
      call insert(t%left, key)
    else
      call insert(t%right, key)
    end if
  end subroutine
  recursive integer function felled(t) result(height)
    type(node), pointer, intent(inout) :: t
    height = 0
    if (.not. associated(t)) return
    height = felled(t%left)
    height = 1 + max(height, felled(t%right))
    deallocate (t)
  end function
end module

program linked_tree
  use trees
  implicit none
  integer, parameter :: nrep = 90
  type(node), pointer :: root => null()
  integer :: r, i, s
  s = 0
  do r = 1, nrep
    do i = 1, 5000
      call insert(root, mod(i*i + 7919*r, 10007))
    end do
    s = s + felled(root)
  end do
  print '(i0)', s
end program
