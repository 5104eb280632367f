program undefined_component
  type particle
    real :: mass = 1, charge
  end type
  type(particle) :: p, q
  q = p
  print *, q%charge/q%mass  ! mistake: q%charge is used before
end program
