module tied
  use twice_module
contains
  integer function next()
    integer, save :: count = 0
    count = count + 1
    next = count
  end function

  subroutine show(i, text)
    character(*) :: text
    write (text, '(i0)') i
  end subroutine

  integer function with_inner(i)
    with_inner = inner()
  contains
    integer function inner()
      inner = i
    end function
  end function

  integer function with_entry(i)
    with_entry = i
    return
  entry other_entry(i)
    other_entry = -i
  end function

  recursive integer function triangle(n) result(sum)
    sum = 0
    if (n > 0) sum = n + triangle(n - 1)
  end function

  integer function long_loop(n)
    long_loop = 0
    do i = 1, n
      long_loop = long_loop + i
    end do
  end function

  real function middling(x)
    real :: y(5)
    y = [x*x + 1, x*x*x + 2, x/3 + x*4, x/5 - x*6, x/7 + 8]
    middling = y(1)*y(2)*y(3) + y(2)*y(3)*y(4) + y(3)*y(4)*y(5) + y(4)*y(5)*y(1) + y(5)*y(1)*y(2) &
             + y(1)*y(3)*y(5) + y(2)*y(4)*y(1) + y(3)*y(5)*y(2)
  end function
end module
