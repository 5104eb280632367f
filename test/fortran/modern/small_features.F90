! Small additions of Fortran 2008, 2018 and 2023.
#define TEN(x) x x x x x x x x x x
#define THOUSAND(x) TEN(TEN(TEN(x)))
module small
  use iso_fortran_env
  implicit none (type, external)
  private
  public :: iso_fortran_env, successor, cell, cells
  integer, target :: cells(2)
  generic :: successor => of_integer, of_real
contains
  simple integer function of_integer(i)
    import, none
    integer, intent(in) :: i
    of_integer = i + 1
  end function
  non_recursive real function of_real(x)
    real, intent(in) :: x
    of_real = nearest(x, 1.0)
  end function
  function cell(i)
    integer, intent(in) :: i
    integer, pointer :: cell
    cell => cells(i)
  end function
end module

module passes_on
  use small
  use iso_c_binding, only: mask => c_int
  private :: iso_c_binding
end module

program small_features
  use passes_on
  implicit none
  integer, parameter :: mask = z'ff', pair(2) = [integer :: z'1', b'11']
  real :: one = z'3f800000'
  enum, bind(c)
    enumerator :: sixteen = z'10', seventeen
  end enum
  integer :: a_name_of_sixty_three_characters_which_is_the_standards_maximum

  if (mask /= 255 .or. any(pair /= [1, 3]) .or. one /= 1 .or. seventeen /= 17) error stop 1
  if (successor(1) /= 2 .or. successor(one) <= one) error stop 2
  if (storage_size(.true._logical8) /= 8 .or. storage_size(.true._logical64) /= 64) error stop 3
  if (logical16 /= 2 .or. logical32 /= 4 .or. all(real16 /= [-2, 2])) error stop 4
  cell(2) = 7
  if (cells(2) /= 7 .or. any([(k, integer(int64) :: k = 1, 2)] /= [1, 2])) error stop 5
  ! One line of more than 10,000 characters.
  a_name_of_sixty_three_characters_which_is_the_standards_maximum = 0 THOUSAND(+ 1 + 0 + 0 + 1)
  if (a_name_of_sixty_three_characters_which_is_the_standards_maximum /= 2000) error stop 6
  call c_strings
  stop 0, quiet=.true.
contains
  subroutine c_strings
    use iso_c_binding
    character(kind=c_char), target :: letters(4) = ['a', 'b', c_null_char, 'c']
    character(:), allocatable, target :: string
    character(:), pointer :: view
    string = f_c_string('abc  ')
    if (string /= 'abc' // c_null_char .or. len(string) /= 4) error stop 7
    string = f_c_string('abc  ', asis=one > 0)
    if (string /= 'abc  ' // c_null_char .or. len(f_c_string('')) /= 1) error stop 8
    call c_f_strpointer(letters, view)
    if (view /= 'ab' .or. len(view) /= 2) error stop 9
    call c_f_strpointer(c_loc(string), view, 100)
    if (view /= 'abc' .or. len(view) /= 5) error stop 10
    call first_of(letters, view)
    if (len(view) /= 1) error stop 11
  end subroutine
  subroutine first_of(letters, view)
    use iso_c_binding
    character(kind=c_char), target :: letters(*)
    character(:), pointer :: view
    call c_f_strpointer(letters, view, nchars=1)
  end subroutine
end program
