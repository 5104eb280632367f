program dangling_asked_if_associated
  real, pointer :: p, q
  allocate (p)
  q => p
  deallocate (p)
  if (associated(q)) print *, 'still there'  ! mistake: target of q no longer
end program
