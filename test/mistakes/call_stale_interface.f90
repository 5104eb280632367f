program call_stale_interface
  interface
    subroutine increment(n)
      real, intent(inout) :: n
    end subroutine
  end interface
  real :: x = 1
  call increment(x)  ! mistake: x, is REAL(4), but the dummy n is INTEGER(4)
end program
