! These take coarrays, teams or events.
program bad_images
  call atomic_add(i, j)  ! error: not implemented
  call atomic_and(i, j)  ! error: not implemented
  call atomic_cas(i, j)  ! error: not implemented
  call atomic_define(i, j)  ! error: not implemented
  call atomic_fetch_add(i, j)  ! error: not implemented
  call atomic_fetch_and(i, j)  ! error: not implemented
  call atomic_fetch_or(i, j)  ! error: not implemented
  call atomic_fetch_xor(i, j)  ! error: not implemented
  call atomic_or(i, j)  ! error: not implemented
  call atomic_ref(i, j)  ! error: not implemented
  call atomic_xor(i, j)  ! error: not implemented
  call event_query(i, j)  ! error: not implemented
  print *, coshape(i)  ! error: not implemented
  print *, failed_images(i)  ! error: not implemented
  print *, get_team(i)  ! error: not implemented
  print *, image_index(i)  ! error: not implemented
  print *, image_status(i)  ! error: not implemented
  print *, lcobound(i)  ! error: not implemented
  print *, stopped_images(i)  ! error: not implemented
  print *, team_number(i)  ! error: not implemented
  print *, ucobound(i)  ! error: not implemented
end program
