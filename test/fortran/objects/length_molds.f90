! sources: support/event_log.f90
! MOLD= and INTENT(OUT) keep LEN parameters that only the dynamic type has.
module shapes
  use event_log
  implicit none
  type :: part
    integer :: id = 1
  contains
    final :: end_part
  end type
  type :: row(m)
    integer, len :: m
    integer :: cells(0:m) = 7
  end type
  type :: base
    integer :: plain = 2
  end type
  type, extends(base) :: table(n)
    integer, len :: n
    character(n) :: name = 'abc'
    type(row(n + 1)) :: head, rows(n)
    type(part) :: parts(n - 2)
    integer, allocatable :: extra
  end type
contains
  impure elemental subroutine end_part(x)
    type(part), intent(inout) :: x
    call note('f', x%id)
  end subroutine
  subroutine reset(x)
    class(base), intent(out) :: x
  end subroutine
  subroutine check_new(x)
    class(base), intent(in) :: x
    select type (x)
    type is (table(*))
      if (x%n /= 4 .or. x%plain /= 2 .or. allocated(x%extra)) error stop 1
      if (len(x%name) /= 4 .or. x%name /= 'abc' .or. any(x%parts%id /= [1, 1])) error stop 2
      if (x%head%m /= 5 .or. any(x%head%cells /= 7) .or. size(x%rows) /= 4) error stop 3
      if (ubound(x%rows(4)%cells, 1) /= 5 .or. any(x%rows(4)%cells /= 7)) error stop 4
    class default
      error stop 5
    end select
  end subroutine
end module

program length_molds
  use shapes
  implicit none
  type(table(4)), target :: t, other
  class(base), allocatable :: used, fresh(:)
  integer, pointer :: cell
  character(40) :: line

  t%plain = 0; t%name = 'used'; t%head%cells = 0; t%rows(4)%cells = 0; t%parts%id = [3, 4]
  t%extra = 1
  allocate(used, source=t)
  allocate(fresh(2), mold=used)
  call check_new(fresh(2))
  call expect('MOLD=', '')

  cell => t%rows(4)%cells(5)
  call reset(t)
  call check_new(t)
  call expect('INTENT(OUT)', 'f3 f4')
  if (cell /= 7) error stop 6

  other%rows(4)%cells = 9
  t = other
  call expect('assignment', 'f1 f1')
  if (cell /= 9) error stop 7

  write (line, '(*(i0))') t%rows(3:4)
  if (line /= '777777999999') error stop 8
end program
