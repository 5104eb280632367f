! sources: support/compare.f90
! Folded values agree with those of run time.
program reals
  use compare
  implicit none
  block
    integer, parameter :: K = 4
#include "support/reals.inc"
  end block
  block
    integer, parameter :: K = 8
#include "support/reals.inc"
  end block
end program
