program bad_length_uses
  type :: row(n)
    integer, len :: n
    integer :: cells(n)
  end type
  type(row(2)), parameter :: fixed = row(1)([1])   ! error: must be 2 here
  integer :: k
  type(row(1)) :: varying = row(1)([k])            ! error: must be constant
  type(row(2)) :: shared, listed             ! error: cannot be in COMMON
  type(row(2)), target :: table(3)
  integer, pointer :: column(:)
  common /block/ shared
  data listed%cells(3) /1/                         ! error: bounds
  column => table%cells(1)                         ! error: not implemented
end program
