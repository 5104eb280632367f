subroutine misuse
  use iso_c_binding
  type(c_ptr) :: address
  real :: plain
  real, pointer :: one, many(:)
  address = c_loc(plain)                   ! error: be a POINTER or a TARGET
  call c_f_pointer(address, many)          ! error: 'fptr' is an array
  call c_f_pointer(address, many, [1, 2])  ! error: one element for each dimension
  call c_f_pointer(c_null_funptr, one)     ! error: TYPE(c_ptr)
end subroutine

subroutine without_the_module
  intrinsic c_loc                          ! error: there is no intrinsic procedure
end subroutine
