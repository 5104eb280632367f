module basics
  implicit none
  private
  public :: pair, shifted, set_offset, plus, digit, classify, cross, bump, either, total, initial, halve, checked
  type :: pair
    integer :: first, second
  end type
  integer :: offset = 1
contains
  subroutine set_offset(value)
    integer, value :: value
    offset = value
  end subroutine

  elemental integer function hidden(i)
    integer, intent(in) :: i
    hidden = i + offset
  end function

  elemental integer function shifted(i)
    integer, intent(in) :: i
    shifted = 2*hidden(i)
  end function

  pure type(pair) function plus(a, b)
    type(pair), intent(in) :: a, b
    plus = pair(a%first + b%first, a%second + b%second)
  end function

  pure integer function digit(i)
    integer, intent(in) :: i
    integer, parameter :: digits(5) = [3, 1, 4, 1, 5]
    digit = digits(i)
  end function

  pure integer function classify(i)
    integer, intent(in) :: i
    select case (i)
    case (1, 3)
      classify = 10
    case (2)
      classify = 20
    case default
      classify = 0
    end select
  end function

  pure function cross(a, b) result(c)
    real, intent(in) :: a(3), b(3)
    real :: c(3)
    integer :: i
    do i = 1, 3
      c(i) = a(mod(i, 3) + 1)*b(mod(i + 1, 3) + 1) - a(mod(i + 1, 3) + 1)*b(mod(i, 3) + 1)
    end do
  end function

  subroutine bump()
    integer :: bumps
    common /counts/ bumps
    bumps = bumps + 1
  end subroutine

  integer function either(a, b)
    integer, intent(in) :: a
    integer, intent(in), optional :: b
    either = a
    if (present(b)) either = b
  end function

  subroutine total(sum, term)
    complex, intent(inout) :: sum
    complex, intent(in) :: term
    sum = sum + term
  end subroutine

  character function initial(word)
    character(*), intent(in) :: word
    initial = word(1:1)
  end function

  subroutine halve(i, *)
    integer, intent(inout) :: i
    if (mod(i, 2) /= 0) return 1
    i = i/2
  end subroutine

  integer function checked(i)
    integer, intent(in) :: i
    if (i < 0) error stop 'negative'
    checked = i
  end function
end module
