program undefined_result
  print *, sign_of(0)
contains
  integer function sign_of(n)
    integer, intent(in) :: n
    if (n > 0) sign_of = 1
    if (n < 0) sign_of = -1
  end function  ! mistake: sign_of is used before
end program
