module settings
  real :: tolerance
end module
program undefined_module_variable
  use settings
  print *, 1 + tolerance  ! mistake:
end program
