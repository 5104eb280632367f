! processor: -i386
! driver: jflang
program list_layout
  include 'support/list_layout.inc'
end program
