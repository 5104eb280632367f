! sources: support/compare.f90
! Folded values agree with those of run time.
program integers
  use compare
  implicit none
  block
    integer, parameter :: K = 1
#include "support/integers.inc"
  end block
  block
    integer, parameter :: K = 2
#include "support/integers.inc"
  end block
  block
    integer, parameter :: K = 4
#include "support/integers.inc"
  end block
  block
    integer, parameter :: K = 8
#include "support/integers.inc"
  end block
end program
