program dangling_deallocated
  real, pointer :: p(:), q(:)
  allocate (p(5), source=1.0)
  q => p
  deallocate (p)
  print *, q(2)  ! mistake: target of q no longer
end program
