module raw_bytes
  interface category
    module procedure of_integer, of_real
  end interface
contains
  subroutine copy(from, to, bytes)
    !dir$ ignore_tkr from, (tkr) to
    integer(1) :: from(*), to(*)
    integer :: bytes
    to(:bytes) = from(:bytes)
  end subroutine

  character function of_integer(i)
    !dir$ ignore_tkr (k) i
    of_integer = 'i'
  end function

  character function of_real(x)
    !dir$ ignore_tkr (k) x
    of_real = 'r'
  end function
end module
