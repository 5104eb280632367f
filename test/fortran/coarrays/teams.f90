program teams
  use iso_fortran_env
  implicit none
  type(team_type) :: halves, whole, reversed
  integer :: me, images, side, total, mark[*], stat
  integer, allocatable :: scratch(:)[:]
  me = this_image()
  images = num_images()
  mark = me
  side = 2 - mod(me, 2)
  whole = get_team()
  form team (side, halves)
  if (team_number() /= -1 .or. team_number(halves) /= side) error stop 1
  change team (halves, seen[0:*] => mark, stat=stat)
    if (num_images() /= (images + 2 - side) / 2 .or. this_image() /= (me + 1) / 2) error stop 2
    if (this_image(whole) /= me .or. num_images(get_team(parent_team)) /= images) error stop 3
    if (num_images(team_number=1) /= (images + 1) / 2) error stop 4
    if (mark[1] /= side .or. seen[0] /= side) error stop 5
    if (mark[images, team=whole] /= images .or. mark[1, team_number=1] /= 1) error stop 6
    allocate(scratch(side)[*], source=side)
    if (any(scratch(:)[num_images()] /= side)) error stop 7
    total = 1
    call co_sum(total)
    if (total /= num_images()) error stop 8
    sync team (whole)
  end team (stat=stat)
  if (stat /= 0 .or. allocated(scratch) .or. num_images() /= images) error stop 9
  form team (7, reversed, new_index=images + 1 - me)
  change team (reversed)
    if (mark[1] /= images) error stop 10
  end team
end program
