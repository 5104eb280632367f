module left
  use base, only: vector => point, describe, total
  interface describe
    module procedure describe_vector
  end interface
  type(vector) :: unit = vector(1, 0)
contains
  character(6) function describe_vector(v)
    type(vector), intent(in) :: v
    describe_vector = 'vector'
  end function
end module

module right
  use base
  use left, only: unit
  type segment
    type(point) :: ends(2)
  end type
end module
