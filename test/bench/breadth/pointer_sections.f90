! Measures array statements through pointers to sections, with remapped bounds, and ASSOCIATED.
program pointer_sections
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 67000
  real(dp), allocatable, target :: store(:)
  real(dp), pointer :: grid(:,:), row(:), old(:), new(:)
  real(dp) :: s
  integer :: r, j
  allocate (store(4096), source=1.0_dp)
  s = 0
  do r = 1, nrep
    grid(0:63, 0:63) => store
    do j = 1, 63
      old => grid(:, j - 1)
      new => grid(:, j)
      new = 0.5_dp*(old + new) + 0.001_dp*j
      row => grid(j, ::4)
      if (.not. associated(row, new)) s = s + row(3)
    end do
  end do
  print '(es16.8)', s
end program
