program undefined_complex_part
  complex(8) :: z
  z%re = 1
  print *, abs(z)  ! mistake: z is used before
end program
