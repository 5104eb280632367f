! GNU Fortran's procedures for the operating system, as functions and as subroutines.
! env: TZ=UTC
! stdout: *
! stderr: reason: No such file
program system_procedures
  implicit none
  intrinsic :: etime
  real :: rand, parts(2), seconds
  integer(8) :: status, values(13), address
  integer(2) :: fields(9)
  integer :: mask
  character(200) :: text
  character :: letter

  open (10, file='data', access='stream')
  call fputc(10, 'x')
  if (fputc(10, 'y') /= 0 .or. fput('*') /= 0) error stop 1
  call fseek(10, 1, 0, status)
  call fgetc(10, letter)
  if (status /= 0 .or. letter /= 'y' .or. ftell(10) /= 2) error stop 2
  if (fstat(10, values) /= 0 .or. fnum(10) < 3 .or. isatty(10)) error stop 3
  if (values(8) /= 2 .or. fget(letter) /= -1) error stop 4
  close (10)

  if (link('data', 'hard') + symlnk('data', 'soft') /= 0) error stop 5
  call rename('hard', 'moved', status)
  call chmod('moved', 'u+x')
  if (status /= 0 .or. access('data', 'x') /= 0 .or. access('hard', ' ') == 0) error stop 6
  call lstat('soft', values)
  if (values(8) /= len('data')) error stop 7
  call stat('soft', values, status)
  if (values(4) /= 2 .or. values(5) /= getuid() .or. values(6) /= getgid()) error stop 8
  if (unlink('nothing') /= ierrno()) error stop 9
  call gerror(text)
  call perror('reason')
  if (index(text, 'No such file') /= 1) error stop 10
  call umask(18)
  call umask(2, mask)
  call system('mkdir inner', status)
  if (mask /= 18 .or. status /= 0 .or. chdir('inner') /= 0) error stop 11
  call getcwd(text, status)
  if (index(text, '/inner ') == 0 .or. kill(getpid(), 0) /= 0) error stop 12
  text = achar(0)
  call getlog(text)
  if (text == achar(0) .or. hostnm(text) /= 0) error stop 13

  if (ctime(86400) /= 'Fri Jan  2 00:00:00 1970' .or. len_trim(fdate()) /= 24) error stop 14
  call gmtime(3661, fields)
  if (any(fields(:6) /= [1, 1, 1, 1, 0, 70])) error stop 15
  call ltime(59, fields)
  if (fields(1) /= 59) error stop 16
  call idate(fields(:3))
  call itime(fields(4:6))
  if (fields(3) < 2000 .or. fields(4) > 23 .or. abs(time8() - time()) > 600) error stop 17
  call sleep(0)
  call dtime(parts, seconds)
  if (min(seconds, etime(parts), second(), secnds(0.0)) < 0) error stop 18
  if (min(mclock8(), int(mclock(), 8)) < 0) error stop 19

  call srand(1)
  if (irand() /= 16807) error stop 20
  if (abs(rand() - 0.1315378) > 1e-6) error stop 21
  if (ran(5) /= rand(5)) error stop 22
  address = malloc(16)
  if (address == 0) error stop 23
  call free(address)
end program
