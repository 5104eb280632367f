! sources: support/target_tables.f90
! A structure constructor is constant if its pointer components get initial targets.
program targets_in_constructors
  use target_tables
  implicit none
  interface
    integer function square(x)
      integer, intent(in) :: x
    end function
  end interface
  integer, target, save :: own(4) = [1, 2, 3, 4]
  type step
    type(operation) :: first = operation(square, row=own(2::2))
  end type
  type(step) :: defaulted
  type(operation) :: listed, copied
  data listed /operation(square, own(3))/
  if (twice_then_negate(1)%apply(twice_then_negate(1)%operand) /= 22) error stop 1
  if (twice_then_negate(2)%apply(twice_then_negate(2)%row(0)) /= -10) error stop 2
  if (defaulted%first%apply(sum(defaulted%first%row)) /= 36) error stop 3
  if (listed%apply(listed%operand) /= 9) error stop 4
  copied = doubling
  if (.not. associated(copied%operand, twice_then_negate(1)%operand)) error stop 5
  if (copied%apply(4) /= 8) error stop 6
  if (ahead%get() /= 5) error stop 7
end program

integer function square(x)
  integer, intent(in) :: x
  square = x * x
end function
