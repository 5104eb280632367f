! flags: -fopenmp
! An associate name, or a Cray pointee, is the same storage as a variable that a region also names.
module marks
  implicit none
  type cell
    integer :: counts(50)
  end type
contains
  subroutine in_task(cells, j, seen)
    type(cell) :: cells(4)
    integer :: j, seen
    associate (mine => cells(j))
      associate (entry => mine%counts(j + 1))
        !$omp task default(shared)
        cells(2)%counts(3) = 1
        entry = 2
        seen = cells(2)%counts(3)
        !$omp end task
        !$omp taskwait
      end associate
    end associate
  end subroutine

  subroutine in_select_type(items, j, seen)
    class(*) :: items(:)
    integer :: j, seen(10), i
    select type (items)
    type is (integer)
      associate (tail => items(j:))
        !$omp parallel do
        do i = 1, 10
          items(i + 1) = 1
          tail(i) = 2
          seen(i) = items(i + 1)
        end do
      end associate
    end select
  end subroutine

  subroutine of_local(j, seen)
    integer :: j, seen(10), work(11), i
    associate (tail => work(j:))
      !$omp parallel do
      do i = 1, 10
        tail(i) = 1
        work(i + 1) = 2
        seen(i) = tail(i)
      end do
    end associate
  end subroutine

  subroutine by_cray_pointer(j, seen)
    integer :: j, seen(10), work(11), view(10)
    pointer (address, view)
    address = loc(work(j))
    call inner()
  contains
    subroutine inner()
      integer :: i
      do i = 1, 10
        work(i + 1) = 1
        view(i) = 2
        seen(i) = work(i + 1)
      end do
    end subroutine
  end subroutine
end module

program associate_names_alias
  use marks
  implicit none
  type(cell) :: cells(4)
  integer :: items(11), seen(10, 4)
  integer, volatile :: two = 2
  seen = 2
  call in_task(cells, two, seen(1, 1))
  call in_select_type(items, two, seen(:, 2))
  call of_local(two, seen(:, 3))
  call by_cray_pointer(two, seen(:, 4))
  if (any(seen /= 2)) error stop 1
end program
