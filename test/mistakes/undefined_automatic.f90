program undefined_automatic
  call smooth(4)
contains
  subroutine smooth(n)
    integer, intent(in) :: n
    real :: work(n)
    work(2:) = 0
    print *, work(1)  ! mistake: work is used before
  end subroutine
end program
