! sources: support/event_log.f90 support/hidden_procedures.f90
! Which components a type-bound assignment is consistent with, for types that are local.
program assignment_choice
  use event_log
  use hidden_procedures
  implicit none
  type, extends(cell) :: labelled
    integer :: label = 0
  end type
  type :: ping
    type(pong), allocatable :: other
  end type
  type :: pong
    type(ping), allocatable :: other
    type(cell) :: scalar, array(2)
    type(labelled) :: extended
    class(handle), allocatable :: shared
  end type
  type(ping) :: a, b

  allocate(a%other)
  a%other%scalar%id = 1
  a%other%array%id = 2
  a%other%extended%id = 3
  a%other%extended%label = 4
  allocate(a%other%shared)
  a%other%shared%id = 5
  b = a
  ! The procedure for the handle finalizes the component that was allocated for it.
  call expect('assignment', 'one1 one3 close0')
  if (b%other%scalar%id /= -1 .or. any(b%other%array%id /= 2)) error stop 1
  if (b%other%extended%id /= -3 .or. b%other%extended%label /= 4) error stop 2
  if (b%other%shared%id /= 6) error stop 3
  deallocate(b%other)
  call expect('DEALLOCATE', 'close6')
end program
