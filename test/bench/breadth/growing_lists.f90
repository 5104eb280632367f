! Measures growing arrays and strings by one element, with a constructor and with MOVE_ALLOC.
program growing_lists
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 670
  type item
    character(:), allocatable :: name
    integer :: k
  end type
  type(item), allocatable :: items(:), more(:)
  integer, allocatable :: k(:)
  character(:), allocatable :: text
  integer(i8) :: s
  integer :: r, i
  s = 0
  do r = 1, nrep
    k = [integer ::]
    text = ''
    allocate (items(0))
    do i = 1, 100
      k = [i + r, k]
      text = achar(97 + mod(i, 26))//text
      allocate (more(i))
      more(:i - 1) = items
      more(i)%name = text
      more(i)%k = i
      call move_alloc(more, items)
    end do
    s = s + sum(k) + len(items(mod(r, 100) + 1)%name)
    deallocate (items)
  end do
  print '(i0)', s
end program
