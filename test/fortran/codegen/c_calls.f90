! sources: support/c_calls.c
! Complex values, records and small integers cross to C and back as C passes them.
module c_side
  use iso_c_binding
  implicit none
  type, bind(c) :: mixed
    integer(c_int) :: count
    real(c_float) :: weight
    real(c_double) :: mass
  end type
  type, bind(c) :: large
    integer(c_int64_t) :: words(5)
  end type
  interface
    function rotate(z) bind(c)
      import
      complex(c_float_complex), value :: z
      complex(c_float_complex) :: rotate
    end function
    function after_six(a, b, c, d, e, f, item, small) bind(c)
      import
      integer(c_int), value :: a, b, c, d, e, f
      type(mixed), value :: item
      integer(c_int8_t), value :: small
      type(mixed) :: after_six
    end function
    integer(c_int) function calls_back() bind(c)
      import
    end function
  end interface
contains
  function reversed(block) bind(c)
    type(large), value :: block
    type(large) :: reversed
    reversed%words = block%words(5:1:-1)
    block%words = 0
  end function
end module

program c_calls
  use c_side
  implicit none
  type(mixed) :: item
  complex(8), external :: conjugate
  if (rotate((1.0, 2.0)) /= (-2.0, 1.0)) error stop 1
  item = after_six(1, 2, 3, 4, 5, 6, mixed(100, 0.5, 8), -1_c_int8_t)
  if (item%count /= 120 .or. item%weight /= 0.5 .or. item%mass /= 8) error stop 2
  if (calls_back() /= 51) error stop 3
  if (conjugate((3d0, 4d0)) /= (3d0, -4d0)) error stop 4
end program
