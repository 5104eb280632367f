! Two definitions of a SEQUENCE type are the same type.
program sequence_types
  implicit none
  type pair
    sequence
    integer :: first
    double precision :: second
  end type
  interface
    double precision function total(p)
      type pair
        sequence
        integer :: first
        double precision :: second
      end type
      type(pair) :: p
    end function
  end interface
  if (total(pair(1, 2.5d0)) /= 3.5d0) stop 1
end program

double precision function total(p)
  type pair
    sequence
    integer :: first
    double precision :: second
  end type
  type(pair) :: p
  total = p%first + p%second
end function
