submodule (operator_ancestor) operator_parent
  interface operator(.x.)
    module procedure times
  end interface
contains
  integer function times(a, b)
    integer, intent(in) :: a, b
    times = a*b
  end function
end submodule
