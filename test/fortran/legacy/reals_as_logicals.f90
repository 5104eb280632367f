! driver: flang
program reals_as_logicals
  logical(1) :: small = .true.
  logical :: truth
  real :: x
  x = small   ! warning: is taken as an integer
  if (x /= -1) error stop 1
  truth = x   ! warning: taken as logical
  if (.not. truth) error stop 2
  truth = x/2   ! warning: taken as logical
  if (truth) error stop 3
end program
