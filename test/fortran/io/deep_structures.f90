program deep_structures
  implicit none
  type nothing
  end type
  type t0
    character(2) :: text(2)
    type(nothing) :: gap
    integer :: none(0)
  end type
  type, extends(t0) :: t1
    complex :: z
  end type
  type t2
    type(t1) :: inner(2)
  end type
  type t3
    type(t2) :: inner(2)
  end type
  type t4
    type(t3) :: inner(2)
  end type
  type t5
    type(t4) :: inner(2)
  end type
  type t6
    type(t5) :: inner(2)
  end type
  type t7
    type(t6) :: inner(2)
  end type
  type t8
    type(t7) :: inner(2)
  end type
  type t9
    type(t8) :: inner(2)
  end type
  type t10
    type(t9) :: inner(2)
  end type
  type t11
    type(t10) :: inner(2)
  end type
  type(t11) :: big(2, 3)
  integer :: i, bytes
  character(4) :: text(4096)
  complex :: z(4096)

  inquire (iolength=bytes) big(:, 1:3:2)
  call check(bytes == 4096 * 12, 'IOLENGTH=')
  open (10, form='unformatted', status='scratch')
  write (10) ('abcd', cmplx(i, -i), i=1, 4096)
  rewind 10
  read (10) big(:, 1:3:2)
  write (10) big(:, 3), big(:, 1)
  backspace 10
  read (10) (text(i), z(i), i=1, 4096)
  call check(all(text == 'abcd') .and. z(1) == (2049, -2049) .and. z(4096) == (2048, -2048), 'order')
contains
  include 'support/checks.inc'
end program
