! MODULE PROCEDURE takes a LEN parameter from its own dummy, not from the interface's.
module rows
  implicit none
  type row(n)
    integer, len :: n
    integer :: cells(n)
  end type
  interface
    module function widened(k, given) result(made)
      integer, intent(in) :: k
      type(row(k)), intent(in) :: given(:)
      type(row(k + 1)) :: made
    end function
  end interface
end module

submodule (rows) bodies
contains
  module procedure widened
    made%cells = [given(1)%cells, given%n]
  end procedure
end submodule

program separate_lengths
  use rows
  implicit none
  type(row(2)) :: pairs(1)
  type(row(3)) :: triple
  pairs(1)%cells = [7, 8]
  triple = widened(2, pairs)
  if (any(triple%cells /= [7, 8, 2])) error stop 1
end program
