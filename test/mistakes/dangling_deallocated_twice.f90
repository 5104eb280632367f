program dangling_deallocated_twice
  real, pointer :: p(:), q(:)
  allocate (p(5))
  q => p
  deallocate (p)
  deallocate (q)  ! mistake: target of q no longer
end program
