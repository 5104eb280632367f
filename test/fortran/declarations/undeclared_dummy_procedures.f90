! Only a reference tells that these dummies are procedures, and callers come first.
module undeclared
contains
  subroutine check
    external set
    real, external :: twice
    if (apply(twice, 2.0) /= 4) stop 1
    call through_host(set, i)
    if (i /= 7) stop 2
    if (hides(3.0) /= 5) stop 3
  end subroutine

  function apply(sqrt, x)
    apply = sqrt(x)
  end function

  subroutine through_host(action, n)
    call inner
  contains
    subroutine inner
      call action(n)
    end subroutine
  end subroutine

  function hides(x)
    block
      real :: x(2)
      x(1) = 2
      hides = x(1)
    end block
    hides = hides + x
  end function
end module

program undeclared_dummy_procedures
  use undeclared
  call check
end program

function twice(x)
  twice = 2*x
end function

subroutine set(n)
  n = 7
end subroutine
