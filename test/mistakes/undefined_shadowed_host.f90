program undefined_shadowed_host
  integer :: level
  level = 2
  call show()
contains
  subroutine show()
    integer :: level
    print *, level  ! mistake: level is used before
  end subroutine
end program
