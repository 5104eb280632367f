program one_image
  implicit none
  integer :: total(2), status

  if (this_image() /= 1 .or. num_images() /= 1) error stop 1
  total = [3, 4]
  status = -1
  call co_sum(total, stat=status)
  call co_max(total)
  call co_min(total, 1)
  call co_broadcast(total, 1)
  call co_reduce(total, add)
  if (any(total /= [3, 4]) .or. status /= 0) error stop 2
contains
  pure integer function add(left, right)
    integer, intent(in) :: left, right
    add = left + right
  end function
end program
