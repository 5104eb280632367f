! A module needs no MODULE procedure to have a submodule.
module whole
  integer :: calls = 0
end module

submodule (whole) part
contains
  subroutine tally() bind(c)
    calls = calls + 1
  end subroutine
end submodule

program submodule_of_plain_module
  use whole
  interface
    subroutine tally() bind(c)
    end subroutine
  end interface
  call tally()
  if (calls /= 1) error stop
end program
