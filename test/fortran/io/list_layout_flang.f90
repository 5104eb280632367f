! processor: -i386
! driver: flang
program list_layout
  include 'support/list_layout.inc'
end program
