! sources: support/vectors.f90
program kind_parameters
  use vectors
  implicit none
  type(vector) :: single
  type(vector(k=8)), target :: double
  type(vector(n=2, k=8)) :: flat
  type(named_vector(8)) :: named
  class(vector(8)), allocatable :: any
  integer(flat%k) :: wide
  if (kind(single%x) /= 4 .or. size(single%x) /= 3 .or. size(flat%x) /= 2) stop 1
  if (flat%n /= 2 .or. kind(wide) /= 8 .or. named%letters /= 6) stop 2
  if (named%name // '.' /= 'unname.' .or. named%k /= 8) stop 3
  double = unit_x
  double%next => double
  single = vector([1.0, 2.0, 3.0])
  if (single%total() /= 6 .or. double%next%total() /= 1) stop 4
  if (kind(double%total()) /= 8) stop 5
  allocate (any, source=named)
  select type (any)
  type is (vector(8))
    stop 6
  type is (named_vector(8, letters=5))
    stop 7
  type is (named_vector(8))
    if (any%total() /= 0) stop 8
  class default
    stop 9
  end select
end program
