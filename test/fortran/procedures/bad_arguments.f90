module takers
contains
  subroutine ten(x, text)
    real :: x(10)
    character(5) :: text
  end subroutine
  subroutine applies(step)
    interface
      subroutine step(i)
        integer, intent(in) :: i
      end subroutine
    end interface
  end subroutine
  subroutine changes(j)
    integer, intent(out) :: j
  end subroutine
  subroutine misuse(given)
    real, intent(in) :: given
    real :: few(3), enough(5, 2)
    procedure(ten), pointer :: p
    call ten(few, 'abcde') ! warning: 'x' has 10 elements, but is given only 3
    call ten(enough, 'ab') ! warning: 'text' has 5 characters, but is given only 2
    call applies(changes)  ! error: argument 'j' differs in its INTENT
    p => changes           ! error: they differ in their number of arguments
    call cpu_time(given)   ! error: has INTENT(IN)
  end subroutine
end module
