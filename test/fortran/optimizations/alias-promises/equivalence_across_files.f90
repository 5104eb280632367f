! flags: -O2 -flto
! sources: support/views.f90
include 'support/borrowing.inc'
