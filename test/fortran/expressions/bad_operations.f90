subroutine operations(a, b, z, text)
  real :: a(3), b(4)
  complex :: z
  character(2) :: text
  a = a + b                ! error: do not conform
  if (z < z) return        ! error: operator(<) is not defined for COMPLEX(4) and COMPLEX(4)
  text = -text             ! error: operator(-) is not defined for CHARACTER(2)
  a = a .cross. a          ! error: operator(.cross.) is not defined
  if (a(1)) return         ! error: must be logical
  a = (a(1) > 0 ? 1 : 1.0) ! error: must be alike
  i = 1_3                  ! error: there is no INTEGER of kind 3
  x = 1d0_8                ! error: must use E
  i = 300_1                ! error: too large for INTEGER(1)
  x = 1e100                ! error: too large for REAL(4)
  x = 3000000000           ! warning: taken as INTEGER(8)
end subroutine
