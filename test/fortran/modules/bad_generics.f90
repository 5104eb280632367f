module bad_generics
  real :: variable
  interface not_procedures
    module procedure variable   ! error: cannot be part of generic
  end interface
  interface repeated
    module procedure one
    module procedure one   ! error: is already part of generic
  end interface
  interface
    module procedure one   ! error: only a generic interface
  end interface
  interface mixed   ! error: has both functions and subroutines
    module procedure one, action
  end interface
  interface operator(*)   ! error: a function of two arguments
    module procedure one
  end interface
  interface vague
    module procedure one, other   ! error: could not tell 'one' from 'other'
  end interface
contains
  real function one(x)
    real, intent(in) :: x
    one = x
  end function
  real function other(y)
    real, intent(in) :: y
    other = y
  end function
  subroutine action(i)
  end subroutine
end module
