! driver: flang
! processor: x86_64 aarch64
program classic_quad_editing
  real(16) :: q = 0.03125_16
  character(60) :: text
  write (text, '(e)') q
  if (text /= '  0.3125' // repeat('0', 32) // 'E-001') error stop 1
  write (text, '(g)') 32*q
  if (text /= '   1.' // repeat('0', 35)) error stop 2
  write (text, '(g0.4)') q
  if (text /= '0.3125E-01') error stop 3
  write (text, *) q
  if (text /= '   3.125' // repeat('0', 32) // 'E-0002') error stop 4
  write (text, '(2f9.1)') huge(q)/q, real(huge(q)/q)
  if (text /= ' Infinity      Inf') error stop 5
end program
