! The second image fails and the third stops, where there are so many.
program ended_images
  use iso_fortran_env
  implicit none
  integer :: kept[*], stat, images
  images = num_images()
  kept = this_image()
  if (size(failed_images()) /= 0 .or. image_status(1) /= 0) error stop 1
  sync all
  if (this_image() == 2) fail image
  sync all (stat=stat)
  if (stat /= merge(stat_failed_image, 0, images >= 2)) error stop 2
  if (size(failed_images()) /= merge(1, 0, images >= 2)) error stop 3
  if (images >= 3) then
    if (this_image() == 3) stop
    sync images (3, stat=stat)
    if (stat /= stat_stopped_image .or. .not. any(stopped_images() == 3)) error stop 4
    if (kept[3, stat=stat] /= 3) error stop 5
    call co_sum(images, stat=stat)
    if (stat /= stat_stopped_image .and. stat /= stat_failed_image) error stop 6
  end if
end program
