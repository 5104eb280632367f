! Measures namelist WRITE and READ of scalars, arrays and a derived type.
program namelist_groups
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 3700
  type settings
    integer :: steps = 5
    real(dp) :: limits(2) = [0.5_dp, 2.5_dp]
    character(10) :: scheme = 'upwind'
  end type
  type(settings) :: model(3)
  real(dp) :: dt, levels(20), s
  logical :: restart
  integer :: u, r, i
  namelist /run/ dt, levels, restart, model
  open (newunit=u, status='scratch', delim='apostrophe')
  levels = [(1.0_dp/i, i = 1, 20)]
  restart = .true.
  s = 0
  do r = 1, nrep
    dt = 0.1_dp*r
    rewind (u)
    write (u, nml=run)
    dt = 0
    rewind (u)
    read (u, nml=run)
    s = s + dt + levels(3) + model(2)%steps
  end do
  print '(es16.8)', s
end program
