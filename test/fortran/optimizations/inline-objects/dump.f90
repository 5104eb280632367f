! flags: -fenable=inline-objects -Minfo=inline-objects -fdump-procedure=fires
! action: compile
! dump: inline-objects
module wrappers
  type string
    character(:), allocatable :: text
  end type
  type nested
    type(string), allocatable :: inner
  end type
contains
  subroutine fires(to, from)
    type(string) :: to, from
    to = from  ! remark: inline-objects:
  end subroutine

  ! The component owns storage itself.
  subroutine spared(to, from)
    type(nested) :: to, from
    to = from  ! no-remark: inline-objects:
  end subroutine
end module
