! flags: -Mchkptr
! exit: 2
! stderr: Null pointer for n%next
! stderr: disassociated.f90
program disassociated
  type node
    type(node), pointer :: next => null()
    integer :: value
  end type
  type(node) :: n
  n%next%value = 1
end program
