! sources: support/compare.f90
! native: 80-bit reals
! Folded values agree with those of run time.
program wide_reals
  use compare
  implicit none
  integer, parameter :: extended = selected_real_kind(18)
  block
    integer, parameter :: K = extended
#include "support/reals.inc"
  end block
  block
    integer, parameter :: K = widest
#include "support/reals.inc"
  end block
end program
