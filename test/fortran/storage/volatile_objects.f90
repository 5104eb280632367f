! Each reference to a VOLATILE string, structure, array or pointer reads it again.
! native: valgrind delivers signals too slowly
! flags: -O2
module watched
  use iso_c_binding
  implicit none
  type status
    integer :: code = 0
    character(8) :: word = ''
    real :: history(20) = 0
  end type
  type(status), volatile :: record
  character(60), volatile :: line = ''
  character(:), allocatable, volatile :: held
  integer, volatile :: flags(40) = 0
  integer, pointer, volatile :: window(:) => null()
  integer, target :: pool(3)
  integer, volatile :: stage = 0
  interface
    subroutine signal(number, handler) bind(c)
      import
      integer(c_int), value :: number
      type(c_funptr), value :: handler
    end subroutine
    subroutine ualarm(first, again) bind(c)
      import
      integer(c_int), value :: first, again
    end subroutine
  end interface
contains
  subroutine ring(number) bind(c)
    integer(c_int), value :: number
    select case (stage)
    case (1); record%code = 1
    case (2); record%word = 'done'
    case (3); line = 'a'
    case (4); line = 'a b'
    case (5); held(2:2) = 'y'
    case (6); flags(9) = 1
    case (7); window => pool
    case (8); line = 'last'
    end select
  end subroutine

  subroutine start(next)
    integer, intent(in) :: next
    stage = next
    call ualarm(3000, 0)
  end subroutine
end module

program volatile_objects
  use watched
  implicit none
  integer(8), parameter :: most = 20000000000_8
  integer(8) :: n
  type(status) :: copy
  character(60) :: text
  integer :: numbers(40)
  held = 'xx'
  call signal(14, c_funloc(ring))
  call start(1)
  do n = 1, most
    copy = record
    if (copy%code /= 0) exit
  end do
  if (n > most) error stop 1
  call start(2)
  associate (word => record%word)
    do n = 1, most
      if (word == 'done') exit
    end do
  end associate
  if (n > most) error stop 2
  call start(3)
  do n = 1, most
    if (len_trim(line) > 0) exit
  end do
  if (n > most) error stop 3
  call start(4)
  do n = 1, most
    text = line
    if (text(3:3) == 'b') exit
  end do
  if (n > most) error stop 4
  call start(5)
  do n = 1, most
    if (held > 'xx') exit
  end do
  if (n > most) error stop 5
  call start(6)
  do n = 1, most
    numbers = transfer(flags, numbers)
    if (numbers(9) /= 0) exit
  end do
  if (n > most) error stop 6
  call start(7)
  do n = 1, most
    if (associated(window)) exit
  end do
  if (n > most .or. size(window) /= 3) error stop 7
  call start(8)
  do n = 1, most
    if (index(line, 'st') > 0) exit
  end do
  if (n > most) error stop 8
end program
