! flags: -O2
include 'support/views.f90'
include 'support/borrowing.inc'
