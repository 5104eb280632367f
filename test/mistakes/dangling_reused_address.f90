program dangling_reused_address
  integer, pointer :: p, q, other
  allocate (p, source=1)
  q => p
  deallocate (p)
  allocate (other, source=2)
  q = 3  ! mistake: target of q no longer
end program
