! sources: support/compare.f90
! Folded values agree with those of run time.
program strings
  use compare
  implicit none
  block
    integer, parameter :: K = 1
#include "support/strings.inc"
  end block
  block
    integer, parameter :: K = 4
#include "support/strings.inc"
  end block
end program
