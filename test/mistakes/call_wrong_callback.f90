program call_wrong_callback
  external :: increment
  call apply(increment)
contains
  subroutine apply(action)
    external :: action
    real :: x = 1
    call action(x)  ! mistake: Wrong call of increment
  end subroutine
end program
