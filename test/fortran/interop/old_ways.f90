! sources: support/old_ways.c
! Global data with binding labels, %VAL, %REF and %LOC, and IGNORE_TKR.
module globals
  use iso_c_binding
  implicit none
  integer(c_int), bind(c) :: counter
  real(c_double), bind(c, name='Table') :: table(2, 3) = 1
  integer(c_int) :: number
  real(c_double) :: real
  common /block/ number, real
  bind(c, name='shared_block') :: /block/
  interface
    subroutine change_globals() bind(c)
    end subroutine
    subroutine copy_bytes(to, from, bytes) bind(c)
      import
      integer(c_int8_t) :: to(*), from
      !dir$ ignore_tkr to, (tkr) from
      integer(c_size_t), value :: bytes
    end subroutine
  end interface
end module

program old_ways
  use globals
  implicit none
  real(8), external :: by_value
  integer, external :: by_reference, is_address
  integer :: bits, matrix(2, 2), row(2)
  number = 21
  real = 2.5
  call change_globals()
  if (counter /= 6 .or. number /= 42 .or. table(1, 3) /= 2.5 .or. table(2, 3) /= 1) error stop 1
  if (by_value(%val(-1_1), %val(0.5), %val(2_8**40), %val(real)) /= 2d0**40 + 2) error stop 2
  if (by_reference(%ref('abc'), 'xy') /= 1) error stop 3
  if (is_address(%loc(bits), bits) /= 1) error stop 4
  call copy_bytes(bits, 1.0, 4_c_size_t)
  if (bits /= transfer(1.0, 0)) error stop 5
  matrix = reshape([1, 2, 3, 4], [2, 2])
  call copy_bytes(row, matrix(2, :), 8_c_size_t)
  if (any(row /= [2, 4])) error stop 6
end program
