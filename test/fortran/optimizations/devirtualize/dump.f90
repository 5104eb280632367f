! flags: -fenable=devirtualize -Minfo=devirtualize -Mneginfo=devirtualize -fdump-procedure=fires
! action: compile
! dump: devirtualize
module shapes
  type, abstract :: shape
  contains
    procedure(counted), deferred :: sides
  end type
  abstract interface
    integer function counted(self)
      import
      class(shape) :: self
    end function
  end interface
  type, extends(shape) :: square
  contains
    procedure :: sides => four
  end type
contains
  integer function four(self)
    class(square) :: self
    four = 4
  end function

  integer function fires(x)
    class(shape) :: x
    fires = x%sides()  ! remark: devirtualize:
  end function
end module

module plugins
  type, abstract :: plugin
  contains
    procedure(action), deferred :: run
  end type
  abstract interface
    subroutine action(self)
      import
      class(plugin) :: self
    end subroutine
  end interface
contains
  subroutine spared(x)
    class(plugin) :: x
    call x%run()  ! no-remark: devirtualize:  ! remark: devirtualize not applied: 'run' has too many procedures, or no small one
  end subroutine
end module
