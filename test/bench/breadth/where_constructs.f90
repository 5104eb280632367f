! Measures a nested WHERE with ELSEWHERE, on allocatable arrays.
program where_constructs
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 1300
  real, allocatable :: t(:,:), q(:,:)
  integer, allocatable :: class(:,:)
  integer :: r, i
  t = reshape([(real(mod(37*i, 101)), i = 1, 22500)], [150, 150])
  q = 0*t
  class = int(q)
  do r = 1, nrep
    where (t > 60)
      q = q + 1
      where (q > 20) t = t - 50
    elsewhere (t > 30)
      class = class + 1
      t = t + 3
    elsewhere
      t = t + 7
    end where
  end do
  print '(i0,1x,i0)', sum(int(class, i8)), sum(int(t))
end program
