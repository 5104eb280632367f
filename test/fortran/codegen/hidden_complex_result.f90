! flags: -My,49,0x40000000
program hidden_complex_result
  complex(8), external :: doubled
  if (doubled((1d0, 2d0)) /= (2d0, 4d0)) error stop 1
end program

complex(8) function doubled(z)
  complex(8) :: z
  doubled = 2 * z
end function
! ir: ^define .*void @doubled_\(ptr [a-z ]*%0, ptr
