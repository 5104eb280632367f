module twice_module
contains
  elemental real function twice(x)
    real, intent(in) :: x
    twice = x + x
  end function
end module
