! Valid neighbours of the programs in test/constraints; none may draw a message.
! flags: -Wunused-variable
module neighbours
  implicit none
  real :: table(4)
  enum, bind(c) :: colour
    enumerator :: red = 1, green
  end enum
  type tidy
    integer :: n = 0
  contains
    final :: end_vector
  end type
  interface apply
    procedure to_integer, to_real
  end interface
contains
  simple integer function table_size()
    table_size = size(table) + kind(table)
  end function
  ! It is impure, but no scalar reaches it.
  subroutine end_vector(items)
    type(tidy) :: items(:)
    table = size(items)
  end subroutine
  pure subroutine copy(to, from)
    type(tidy), intent(inout) :: to
    type(tidy), intent(in) :: from
    to = from
  end subroutine
  integer function to_integer(f)
    procedure(table_size) :: f
    to_integer = f()
  end function
  integer function to_real(f)
    real, external :: f
    to_real = int(f())
  end function
  logical function is_green()
    type(colour) :: shade
    shade = red + 1
    is_green = shade == green
  end function
end module

program restricted_contexts
  use neighbours
  implicit none
  integer :: i, j, total, largest, squares(3), unset   ! warning: 'unset' is never used
  type(tidy) :: one
  total = 0
  largest = 0
  do concurrent (i = 1:3) default(none) shared(squares) reduce(+:total) reduce(max:largest)
    block
      integer :: own
      own = sum([(i, j = 1, i)])
      squares(i) = own
      total = total + own
      largest = max(largest, own)
    end block
  end do
  if (total /= 14 .or. largest /= 9 .or. squares(2) /= 4) error stop 1
  call copy(one, tidy(3))
  if (one%n /= 3 .or. apply(table_size) /= 8 .or. .not. is_green()) error stop 2
end program
