! env: TZ=UTC
program undeclared
  implicit none
  integer(8) :: place
  integer(2) :: status
  integer :: info(13), today(3)
  real :: parts(2), total, sample
  character :: c
  character(30) :: text

  open (10, file='one', access='stream')
  call fputc(10, 'a', status)
  call fputc(10_8, 'b')
  call fseek(10, 1_1, 0)
  call ftell(10, place)
  if (status /= 0 .or. place /= 1 .or. ftell(10) /= 1) error stop 1
  call fgetc(10, c, status)
  if (c /= 'b' .or. isatty(10) .or. fnum(10) < 3) error stop 2
  close (10)
  call rename('one', 'two', status)
  call stat('two', info, status)
  if (status /= 0 .or. info(8) /= 2) error stop 3
  call unlink('one', status)
  if (status == 0 .or. access('two', 'r') /= 0) error stop 4
  call system('exit 1', status)
  if (status == 0 .or. getpid() <= 0) error stop 5
  call ctime(86400, text)
  if (text /= 'Fri Jan  2 00:00:00 1970' .or. time8() < time() - 5) error stop 6
  call etime(parts, total)
  if (abs(total - sum(parts)) > 1e-3) error stop 7
  call idate(today)
  if (today(2) > 12 .or. today(3) < 2000) error stop 8
  call srand(3)
  sample = rand()
  call srand(3)
  if (abs(classic_sample() - sample) > 1e-5) error stop 9
  call chdir(total) ! No form takes a real, so this is the program's own procedure.
  if (total /= -1) error stop 10
contains
  double precision function classic_sample()
    double precision :: rand
    classic_sample = rand()
  end function
end program

subroutine chdir(x)
  x = -1
end subroutine
