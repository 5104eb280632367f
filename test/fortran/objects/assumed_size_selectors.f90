! The name for a whole assumed-size array is of assumed size too.
program assumed_size_selectors
  implicit none
  type base
    integer :: i
  end type
  type, extends(base) :: child
    integer :: j
  end type
  type(child) :: family(6)
  integer :: k
  family = [(child(k, 10*k), k=1, 6)]
  call by_size(family, 2)
  call by_rank(family)
  if (family(6)%j /= -1) error stop 1
contains
  subroutine by_size(x, n)
    integer :: n
    class(base) :: x(n, -1:*)
    select type (y => x)
    class is (child)
      if (y(2, 0)%j /= 40 .or. any(lbound(y) /= [1, -1]) .or. ubound(y, 1) /= 2) error stop 2
      associate (z => y)
        if (any(z(:, 1)%i /= [5, 6])) error stop 3
        call last(z)
      end associate
    end select
  end subroutine
  subroutine last(x)
    type(child) :: x(6)
    x(6)%j = -1
  end subroutine
  subroutine by_rank(x)
    class(*) :: x(*)
    call ranked(x)
  end subroutine
  subroutine ranked(x)
    class(*) :: x(..)
    select rank (x)
    rank (*)
      select type (x)
      type is (child)
        if (x(3)%j == 30) return
      end select
    end select
    error stop 4
  end subroutine
end program
