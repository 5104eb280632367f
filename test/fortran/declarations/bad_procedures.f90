function returns(x, *)   ! error: only a subroutine can have an alternate return
  returns = x
end function

function same() result(same)   ! error: needs a name of its own
  same = 1
end function

function mixed()
  character(4) :: text
  mixed = 1
  entry text()   ! error: differs from that of 'mixed'
end function

pure function f(x)
  real :: x   ! error: needs VALUE or INTENT(IN)
  real :: count = 0   ! error: cannot have the saved or volatile variable
  f = 1
end function

elemental subroutine each(a)
  real, intent(in) :: a(3)   ! error: must be a scalar data object
end subroutine

program main
  real :: x
  procedure(x) :: p   ! error: is not a procedure with an explicit interface
  entry side   ! error: ENTRY is allowed only
end program
