! sources: support/every_other.c
module callees
  use iso_c_binding
  implicit none
  interface
    subroutine every_other(whole, procedure) bind(c)
      import
      type(*) :: whole(:)
      type(c_funptr), value :: procedure
    end subroutine
  end interface
contains
  subroutine negate(a) bind(c)
    integer(c_int), contiguous :: a(:)
    call inner
  contains
    subroutine inner
      a = -a
    end subroutine
  end subroutine
  subroutine swap(words) bind(c)
    character(*) :: words(2)
    words = words(2:1:-1)
  end subroutine
  subroutine mark(words) bind(c)
    character(2) :: words(:)
    words(:)(2:) = '!'
  end subroutine
end module

program gaps_from_c
  use callees
  integer(c_int) :: numbers(5) = [1, 2, 3, 4, 5]
  character(2) :: words(3) = ['ab', 'cd', 'ef']
  call every_other(numbers, c_funloc(negate))
  if (any(numbers /= [-1, 2, -3, 4, -5])) error stop 1
  call every_other(words, c_funloc(swap))
  call every_other(words, c_funloc(mark))
  if (any(words /= ['e!', 'cd', 'a!'])) error stop 2
end program
