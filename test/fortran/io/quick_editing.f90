! REAL(4) and REAL(8) are mostly edited by 64-bit arithmetic. REAL(16), and an exponent with Q,
! always take the general way, which must give the same.
program quick_editing
  implicit none
  character(*), parameter :: formats(*) = [character(16) :: '(f12.4)', '(f0.3)', '(f6.0)', '(f4.3)', &
    '(f30.17)', '(es24.16e3)', '(es9.1)', '(e12.5)', '(e10.5)', '(1p,d25.17)', '(g15.7)', '(g9.1)', &
    '(1p,g25.16e3)', '(g0.17)', '(g0.3)', '(es0.4)', '(e12.3e0)', '(dc,es12.3e1)']
  real(8), parameter :: edges(*) = [0d0, -0d0, 0.5d0, 2.5d0, 0.125d0, 0.375d0, 9.5d0, 99.95d0, 25d0, &
    0.09999999999d0, 0.95d0, 9999999.5d0, 1d22, 1d23, 12500d0, 2d0**63, tiny(1d0), huge(1d0)]
  character(*), parameter :: ties(*) = [character(24) :: '9007199254740993e0', '9007199254740995e0', &
    '16777217e0', '16777219e0', '8388608.5e0', '4503599627370497.5e0', '1e23', '1e-310', '2e308', &
    '1.7976931348623157e308', '2.2250738585072011e-308', '1.17549435e-38', '-0e0', '9999999999999999999e0']
  integer(8) :: seed = 1
  character(40) :: text
  real(8) :: x
  integer :: i

  do i = 1, size(edges)
    call check_output(edges(i))
  end do
  do i = 1, size(ties)
    call check_input(ties(i))
  end do
  do i = -307, 307
    seed = mod(48271*seed, 2147483647_8)
    x = (seed - 1d9)/1d9*10d0**merge(i, mod(i, 9), mod(i, 3) == 0)
    call check_output(x)
    write (text, '(es28.18e3)') x
    call check_input(text)
    write (text, '(a,i0)') '1e', i
    call check_input(text)
  end do
contains
  subroutine check_output(x)
    real(8), intent(in) :: x
    character(320) :: quick, general
    integer :: j
    do j = 1, size(formats)
      write (quick, formats(j)) x
      write (general, formats(j)) real(x, 16)
      call expect(quick, trim(general))
      if (abs(x) > 1d30) cycle
      write (quick, formats(j)) real(x, 4)
      write (general, formats(j)) real(real(x, 4), 16)
      call expect(quick, trim(general))
    end do
  end subroutine

  subroutine check_input(quick)
    character(*), intent(in) :: quick
    character(40) :: general
    real(8) :: doubles(2)
    real(4) :: singles(2)
    general = quick
    general(scan(quick, 'eE'):scan(quick, 'eE')) = 'q'
    read (quick, *) doubles(1)
    read (general, *) doubles(2)
    read (quick, *) singles(1)
    read (general, *) singles(2)
    call check(transfer(doubles(1), 0_8) == transfer(doubles(2), 0_8), quick)
    call check(transfer(singles(1), 0) == transfer(singles(2), 0), quick)
  end subroutine

  include 'support/checks.inc'
end program
