program notify_in_forall
  use iso_fortran_env, only: notify_type
  implicit none
  type(notify_type) :: arrived[*]
  integer :: a(3)[*], i, me
  me = this_image()
  a = [1, 2, 3]
  forall (i = 1:3) a(i)[me, notify=arrived] = a(4 - i)
  notify wait (arrived, until_count=3)
  if (any(a /= [3, 2, 1])) error stop 1
end program
