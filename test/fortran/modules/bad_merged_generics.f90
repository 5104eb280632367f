module first
  interface show
    module procedure show_real, show_flag
    subroutine outside(i)
    end subroutine
  end interface
contains
  subroutine show_real(x)
  end subroutine
  subroutine show_flag(flag)
    logical :: flag
  end subroutine
end module

module second
  interface show
    module procedure print_real
    subroutine outside(i)
    end subroutine
  end interface
contains
  subroutine print_real(x)
  end subroutine
end module

program bad_merged_generics
  use first
  use second
  call show(.true.)
  call show(1)
  call show(1.0)   ! error: fits both 'show_real' and 'print_real'
end program
