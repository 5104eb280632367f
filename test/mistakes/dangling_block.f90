program dangling_block
  real, pointer :: p
  block
    real, target :: x
    x = 1
    p => x
  end block
  print *, p  ! mistake: target of p no longer
end program
