! Without -funsigned its names are the program's. So are those that Fortran 2023 added to intrinsic modules.
module helpers
  use iso_c_binding
  use iso_fortran_env
  integer, parameter :: uint8 = 77, c_unsigned = 78, real16 = 79
  type unsigned
    integer :: value = 5
  end type
contains
  function f_c_string(text)
    character(*) :: text
    character(len(text) + 1) :: f_c_string
    f_c_string = text // '!'
  end function
end module

program names_stay_free
  use iso_c_binding
  use iso_fortran_env
  use helpers
  type(unsigned) :: u
  if (uint8 + c_unsigned + real16 + u%value /= 239) error stop 1
  if (f_c_string('a') /= 'a!') error stop 2
  if (uint(1) /= 42.0) error stop 3
end program

function uint(i)
  uint = 42*i
end function
