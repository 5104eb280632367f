program bad_length_uses
  type :: row(n)
    integer, len :: n
    integer :: cells(n)
  end type
  type(row(1)), parameter :: fixed = row(1)([1])   ! error: not implemented
  integer :: k
  type(row(1)) :: varying = row(1)([k])            ! error: must be constant
  type(row(2)), target :: table(3)
  integer, pointer :: column(:)
  column => table%cells(1)                         ! error: not implemented
  associate (first => table%cells(1))              ! error: not implemented
  end associate
end program
