program intrinsic_modules
  use, intrinsic :: iso_fortran_env
  use iso_c_binding
  implicit none
  type(c_ptr) :: nowhere = c_null_ptr
  character(1) :: empty = ' '
  integer :: status, i
  if (storage_size(1_int16) /= 16 .or. storage_size(1.0_real64) /= 64) stop 1
  if (precision(1.0_real128) /= 33 .or. real_kinds(2) /= 8 .or. maxval(integer_kinds) /= 2*sizeof(nowhere)) stop 2
  if (numeric_storage_size /= storage_size(1)) stop 3
  read (empty, *, iostat=status) i
  if (status /= iostat_end) stop 4
  if (transfer(nowhere, 1_c_intptr_t) /= 0 .or. iachar(c_new_line) /= 10) stop 5
  if (storage_size(nowhere) /= bit_size(1_c_size_t) .or. bit_size(1_c_int) /= 32) stop 6
end program
