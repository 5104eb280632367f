module checksums
  use iso_c_binding
  implicit none
  unsigned, parameter :: basis = 2166136261u
  type :: digest
    unsigned(c_uint8_t) :: bytes(2) = [255u_1, 128u_1]
  end type
  interface name_of
    module procedure of_integer, of_unsigned
  end interface
  interface
    unsigned(c_unsigned) function widened(byte, array) bind(c)
      import
      unsigned(c_unsigned_char), value :: byte
      unsigned(c_uint16_t) :: array(:)
    end function
  end interface
contains
  character function of_integer(i)
    integer :: i
    of_integer = 'i'
  end function
  character function of_unsigned(u)
    unsigned :: u
    of_unsigned = 'u'
  end function
end module
