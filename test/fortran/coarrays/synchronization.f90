program synchronization
  use iso_fortran_env
  implicit none
  type(lock_type) :: guard[*]
  type(event_type), allocatable :: ready(:)[:]
  type(notify_type) :: arrived[*]
  integer(atomic_int_kind) :: counter[*] = 0, bits[*] = 0, old
  logical(atomic_logical_kind) :: flag[*] = .false., seen
  integer :: total[*] = 0, gift[*], me, images, i, stat
  character(60) :: message
  logical :: got
  me = this_image()
  images = num_images()
  allocate(ready(2)[*])
  do i = 1, 3
    alone: critical
      total[1] = total[1] + 1
      if (i == 2) exit alone
    end critical alone
  end do
  sync all
  lock (guard[1])
  total[1] = total[1] + 10
  lock (guard[1], stat=stat, errmsg=message)
  if (stat /= stat_locked .or. index(message, 'already') == 0) error stop 1
  unlock (guard[1])
  sync all (stat=stat)
  if (stat /= 0 .or. total[1] /= 13 * images) error stop 2
  unlock (guard, stat=stat)
  if (stat /= stat_unlocked) error stop 3
  lock (guard, acquired_lock=got)
  if (.not. got) error stop 4
  unlock (guard)

  event post (ready(2)[1])
  if (me == 1) then
    event wait (ready(2), until_count=images)
    call event_query(ready(2), i)
    if (i /= 0) error stop 5
  end if
  gift[modulo(me, images) + 1, notify=arrived] = 5
  notify wait (arrived)
  if (gift /= 5) error stop 6

  call atomic_add(counter[1], me)
  call atomic_fetch_or(bits[images], 2**mod(me, 8), old)
  call atomic_define(flag[modulo(me, images) + 1], .true.)
  do
    call atomic_ref(seen, flag)
    if (seen) exit
  end do
  sync memory
  sync all
  call atomic_ref(i, counter[1], stat)
  if (stat /= 0 .or. i /= images * (images + 1) / 2) error stop 7
  if (.not. btest(bits[images], mod(me, 8))) error stop 8
  sync all
  call atomic_cas(flag, seen, .true., .false.)
  if (.not. seen .or. flag) error stop 9

  call atomic_define(counter, 12)
  call atomic_and(counter, 6)
  call atomic_or(counter, 1)
  call atomic_xor(counter, 7)
  call atomic_fetch_add(counter, 5, old)
  if (old /= 2) error stop 11
  call atomic_fetch_and(counter, 5, old)
  call atomic_fetch_xor(counter, 3, old)
  if (old /= 5 .or. counter /= 6) error stop 12

  if (me > 1) sync images (me - 1)
  if (me < images) sync images ([me + 1])
  sync images ([1, 1], stat=stat)
  if (stat == 0) error stop 10
end program
