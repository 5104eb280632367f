module bad_definitions
  integer :: n = 3
  type real   ! error: cannot take the name of the intrinsic type
    integer :: i
  end type
  type loop
    type(loop) :: again   ! error: contain itself
  end type
  type twice
    integer :: i
    integer :: i   ! error: already has a component 'i'
    integer :: varying(n)   ! error: must be constant
    integer, save :: kept   ! error: SAVE is not allowed on a component
  end type
  type loose
    integer :: i
  end type
  type ordered
    sequence
    type(loose) :: part   ! error: needs it too
  end type
  type fixed
    sequence
    integer :: i
  end type
  type, extends(fixed) :: longer   ! error: cannot be extended
  end type
  type, abstract :: idea
  end type
  type(idea) :: thing   ! error: no object of the ABSTRACT type
end module
