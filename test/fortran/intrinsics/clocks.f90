! env: TZ=EAST-5:30
program clocks
  implicit none
  character(8) :: date
  character(12) :: time
  character(5) :: zone
  character(18) :: expected
  integer(2) :: values(9), short_rate
  integer :: count, rate, most
  integer(8) :: before, after, long_rate
  real :: seconds
  double precision :: real_rate

  values = -7
  call date_and_time(date, time, zone, values)
  write (expected, '(i4, 5i2.2, ".", i3.3)') values(1:3), values(5:8)
  if (date // time /= expected .or. zone /= '+0530') error stop 1
  if (values(4) /= 330 .or. values(9) /= -7) error stop 2

  call system_clock(count, rate, most)
  if (count < 0 .or. rate /= 1000 .or. most /= huge(most)) error stop 3
  call system_clock(before, long_rate)
  call system_clock(after, real_rate)
  if (after < before .or. long_rate /= 10**9 .or. real_rate /= long_rate) error stop 4
  call system_clock(count_rate=short_rate)
  if (short_rate /= 0) error stop 5
  seconds = -1
  call cpu_time(seconds)
  if (seconds < 0) error stop 6
end program
