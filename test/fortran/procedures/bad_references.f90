module procedures
  interface generic
    module procedure sets
  end interface
  abstract interface
    subroutine pattern
    end subroutine
  end interface
contains
  subroutine sets(x)
    real, intent(out) :: x(:)
    x = 0
  end subroutine
  elemental subroutine adds(total, x)
    real, intent(inout) :: total
    real, intent(in) :: x
    total = total + x
  end subroutine
  function twice(x)
    twice = 2 * x
  end function
end module

subroutine references(a, x)
  use procedures
  real :: a(3), x
  intrinsic :: max
  square(y, y) = y * y     ! error: already an argument
  again(y) = again(y)      ! error: refers to itself
  x = sets(a)              ! error: is a subroutine, not a function
  call twice(x)            ! error: is a function, not a subroutine
  call pattern             ! error: is an abstract interface
  call outside(max)        ! error: the intrinsic 'max' is not one of those
  call outside(x=x)        ! error: no explicit interface
  call outside(1:2)        ! error: an expression is needed here
  call generic(1)          ! error: no specific procedure of the generic 'generic' takes (INTEGER(4))
  call sets(a([1, 2]))     ! error: cannot have a vector subscript
  call adds(x, a)          ! error: must be an array like the others
  x = twice(x, x)          ! error: too many arguments
  x = twice()              ! error: is missing
  x = twice(y=x)           ! error: no argument named 'y'
  x = twice(x, x=x)        ! error: is given twice
  call adds(total=x, x)    ! error: needs a keyword
  x = twice(1)             ! error: must be REAL(4), not INTEGER(4)
  x = twice(1d0)           ! error: must be REAL(4), not REAL(8)
  x = twice(a)             ! error: must be a scalar
  call adds(1.0, x)        ! error: must be a variable
end subroutine

subroutine strict
  implicit none (external)
  call outside             ! error: needs the EXTERNAL attribute
end subroutine
