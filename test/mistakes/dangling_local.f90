program dangling_local
  integer, pointer :: p
  call aim(p)
  print *, p  ! mistake: target of p no longer
contains
  subroutine aim(q)
    integer, pointer :: q
    integer, target :: local
    local = 1
    q => local
  end subroutine
end program
