program windows
  implicit none
  logical, external :: setenvqq, systemqq, renamefileqq, commitqq, setfileaccessqq, setfiletimeqq
  logical, external :: ioinit
  integer, external :: getenvqq, delfilesqq, findfileqq, fullpathqq, getdrivedirqq, splitpathqq
  integer(2), external :: runqq
  character(500) :: here, path
  character(8) :: drive, directory, name, extension
  integer(2) :: t(6)
  integer :: packed, info(13), n
  integer(8) :: before, after, rate

  if (.not. setenvqq('PLACES=missing:.')) stop 1
  if (getenvqq('PLACES', path) /= 9 .or. getenvqq('PLACES', name) /= 0) stop 2
  if (.not. systemqq('touch a.tmp b.tmp') .or. systemqq('false')) stop 3
  if (runqq('exit', '3') /= 3) stop 4
  if (.not. renamefileqq('b.tmp', 'c.tmp')) stop 5
  if (findfileqq('c.tmp', 'PLACES', path) /= 7) stop 6
  n = getdrivedirqq(here)
  if (fullpathqq('c.tmp', path) /= n + 6) stop 7
  if (path /= trim(here) // '/c.tmp') stop 8
  if (splitpathqq('a.b/c.d.e', drive, directory, name, extension) /= 4) stop 9
  if (drive /= '' .or. directory /= 'a.b/' .or. name /= 'c.d' .or. extension /= '.e') stop 10

  call packtimeqq(packed, 1970_2, 1_2, 2_2, 0_2, 1_2, 5_2)
  call unpacktimeqq(packed, t(1), t(2), t(3), t(4), t(5), t(6))
  if (packed /= 86465 .or. any(t /= [1970, 1, 2, 0, 1, 5])) stop 11
  if (.not. setfiletimeqq('c.tmp', packed)) stop 12
  if (.not. setfileaccessqq('c.tmp', 1)) stop 13
  call stat('c.tmp', info)
  if (info(10) /= packed .or. btest(info(3), 7)) stop 14
  if (delfilesqq('*.tmp') /= 2) stop 15
  call system_clock(before, rate)
  call sleepqq(2)
  call system_clock(after)
  if ((after - before) * 1000 < rate) stop 16

  open (20, file='named')
  write (20, '(a)') '1 '
  if (.not. commitqq(20)) stop 17
  close (20)
  if (.not. setenvqq('UNIT08=named')) stop 18
  if (.not. ioinit(.false., .true., .true., 'UNIT', .false.)) stop 19
  write (8, '(a)') '2 '
  rewind (8)
  read (8, '(i2)') info(1:2)
  if (any(info(1:2) /= [10, 20])) stop 20
end
