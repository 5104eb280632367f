! processor: x86_64
! native: uses 80-bit reals
program rounding_modes
  implicit none
  character(*), parameter :: modes(5) = [character(10) :: 'up', 'down', 'zero', 'nearest', 'compatible']
  character(*), parameter :: wanted(5) = [' 0.13-0.12', ' 0.12-0.13', ' 0.12-0.12', ' 0.12-0.12', ' 0.13-0.13']
  character(60) :: s
  real(4) :: a(2)
  real(8) :: b(2)
  real(10) :: c(2)
  real(16) :: d(2)
  integer :: i

  do i = 1, 5
    write (s, '(8f5.2)', round=modes(i)) .125_4, -.125_4, .125_8, -.125_8, .125_10, -.125_10, .125_16, -.125_16
    call expect(s, repeat(wanted(i), 4))
  end do
  write (s, '(ru, f4.1, rd, f4.1, rz, f5.1, rn, f4.1, rc, f4.1, rp, f4.1)') .21, .29, -.29, .25, .25, .26
  call expect(s, ' 0.3 0.2 -0.2 0.2 0.3 0.3')
  write (s, '(f57.55)') 0.1d0
  call expect(s, '0.1000000000000000055511151231257827021181583404541015625')

  s = '0.1'
  read (s, '(4(t1, rd, f3.0, t1, ru, f3.0))') a, b, c, d
  call check(a(2) == 0.1_4 .and. a(2) - a(1) == 2.0_4**(-27), 'kind 4')
  call check(b(2) == 0.1_8 .and. b(2) - b(1) == 2.0_8**(-56), 'kind 8')
  call check(c(2) == 0.1_10 .and. c(2) - c(1) == 2.0_10**(-67), 'kind 10')
  call check(d(2) == 0.1_16 .and. d(2) - d(1) == 2.0_16**(-116), 'kind 16')
  s = '16777217 16777217.000000000000000000000001'
  read (s, *) a
  call check(a(1) == 16777216.0 .and. a(2) == 16777218.0, 'a tie, and just above one')

  a(1) = tiny(a) / 64
  b(1) = tiny(b) / 64
  c(1) = tiny(c) / 64
  d(1) = tiny(d) / 64
  do i = 1, 200
    write (s, '(g0)') a(1)
    read (s, *) a(2)
    write (s, '(g0)') b(1)
    read (s, *) b(2)
    write (s, '(g0)') c(1)
    read (s, *) c(2)
    write (s, '(g0)') d(1)
    read (s, *) d(2)
    call check(a(1) == a(2) .and. b(1) == b(2) .and. c(1) == c(2) .and. d(1) == d(2), 'round trip')
    a(1) = a(1) * 2.41_4
    b(1) = b(1) * 1201.7_8
    c(1) = c(1) * 1.3e49_10
    d(1) = d(1) * 1.3e49_16
  end do
contains
  include 'support/checks.inc'
end program
