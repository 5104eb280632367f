! driver: flang
! action: compile
module grid
  integer :: cells
contains
  subroutine step
  end subroutine
  subroutine taken
  end subroutine
end module

subroutine grid_taken
  common /my_block/ a // b
  a = b
  call pay$day
end subroutine

block data tables
end block data
! ir: ^@_JF4grid5cells =
! ir: ^define .*@_JF4grid4step\(
! ir: ^@grid_step_ = weak .*alias .*@_JF4grid4step
! ir: ^define .*@grid_taken_\(
! ir-not: ^@grid_taken_ =
! ir: ^@my_block_ = common
! ir: ^@_BLNK__ = common
! ir: ^declare .*@pay_day_\(
! ir: ^define .*@tables_\(
