program collectives
  implicit none
  type :: tally
    integer :: count
    real :: weight
  end type
  integer :: me, images, row(6), stat
  real(16) :: precise
  complex :: z
  character(3) :: word
  type(tally) :: tallies(2)
  me = this_image()
  images = num_images()
  row = me
  call co_sum(row(::2), stat=stat)
  if (stat /= 0 .or. any(row(::2) /= images * (images + 1) / 2) .or. any(row(2::2) /= me)) error stop 1
  precise = 1.0_16 / me
  call co_min(precise)
  if (precise /= 1.0_16 / images) error stop 2
  word = 'a' // achar(64 + me)
  call co_max(word, result_image=images)
  if (me == images .and. word /= 'a' // achar(64 + images)) error stop 3
  z = (1, 2)
  call co_sum(z)
  if (z /= images * (1, 2)) error stop 4
  row = me
  call co_broadcast(row(5:1:-2), images)
  if (any(row(::2) /= images) .or. any(row(2::2) /= me)) error stop 5
  tallies = tally(1, me)
  call co_reduce(tallies, joined)
  if (any(tallies%count /= images) .or. any(tallies%weight /= images)) error stop 6
contains
  pure type(tally) function joined(one, other)
    type(tally), intent(in) :: one, other
    joined = tally(one%count + other%count, max(one%weight, other%weight))
  end function
end program
