program namelist_layout
  include 'support/namelist_layout.inc'
end program
