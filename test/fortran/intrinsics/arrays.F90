! sources: support/compare.f90
! Folded values agree with those of run time.
program arrays
  use compare
  implicit none
  block
    integer, parameter :: K = 1
#include "support/arrays.inc"
  end block
  block
    integer, parameter :: K = 4
#include "support/arrays.inc"
  end block
end program
