program memory_absent_argument
  call greet()
contains
  subroutine greet(times)
    integer, intent(in), optional :: times
    print *, times + 1  ! mistake: times is not present
  end subroutine
end program
