program undefined_pointer
  real, pointer :: p
  if (associated(p)) print *, p  ! mistake: Undefined pointer: p
end program
