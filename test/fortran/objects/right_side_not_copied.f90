! Where no procedure can reach what an assignment reads, nothing is copied.
! action: compile
! ir-not: call .*(alloc|memcpy)
subroutine right_side_not_copied(x, y, a, n, get)
  implicit none
  type list
    sequence
    integer, pointer :: items(:)
  end type
  interface assignment(=)
    subroutine fill(left, right)
      import
      type(list), intent(inout) :: left
      integer, intent(in) :: right(1000)
    end subroutine
  end interface
  interface
    pure integer function get(i)
      integer, intent(in) :: i
    end function
    elemental integer function twice(i)
      integer, intent(in) :: i
    end function
  end interface
  integer :: n, y(1000), a(n), i
  type(list) :: x
  x = y
  forall (i = 1:n) a(i) = get(i) + a(i)
  a = twice(a)
end subroutine
