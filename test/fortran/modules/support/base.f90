module base
  implicit none
  private
  public :: dp, primes, greeting, origin, node, point, total, table, operator(+), describe, padded, in_common, alias

  integer, parameter :: dp = kind(1.0d0), primes(0:3) = [2, 3, 5, 7]
  character(*), parameter :: greeting = 'a, b%20 "c"' // achar(10)
  integer, parameter :: hidden = 2

  type point
    real(dp) :: x = 1, y = 2
  end type
  type node
    type(point) :: at
    type(node), pointer :: next => null()
  end type
  type(point), parameter :: origin = point(0, 0)

  integer :: total = 40, in_common, pair(2), alias
  real(dp), allocatable :: table(:, :)
  common /shared/ in_common
  equivalence (pair(2), alias)
  data pair /1, 2/

  interface operator(+)
    module procedure add
  end interface
  interface describe
    module procedure describe_integer
  end interface
contains
  elemental type(point) function add(a, b)
    type(point), intent(in) :: a, b
    add = point(a%x + b%x, a%y + b%y)
  end function

  character(7) function describe_integer(i)
    integer, intent(in) :: i
    describe_integer = 'integer'
  end function

  function padded(text, extra)
    character(*), intent(in) :: text
    integer, intent(in), optional :: extra
    character(hidden * len(text)) :: padded
    padded = text
    if (present(extra)) total = total + extra
  end function
end module
