! native: the functions work in long double
! Functions of kinds 4 and 8 against those of kind 16, in units of the last place.
program accuracy
  implicit none
  integer, parameter :: qp = selected_real_kind(30), trials = 3000
  real(8) :: x, y, u(2), worst(12), j(0:40), tiny_orders(0:400)
  real(qp) :: exact(0:40)
  complex(8) :: z
  integer :: i, n

  worst = 0
  do i = 1, trials
    call random_number(u)
    x = merge(40*u(1) - 7, 10**(12*u(1) - 3), mod(i, 4) > 0)
    call note(1, erfc_scaled(x), erfc_scaled(real(x, qp)))

    x = (2*u(1) - 1)*10.0_8**(mod(i, 9) - 2)
    y = (2*u(2) - 1)*10.0_8**(mod(i, 7) - 2)
    call note(2, sind(x), sind(real(x, qp)))
    call note(2, cosd(x), cosd(real(x, qp)))
    call note(2, sinpi(x), sinpi(real(x, qp)))
    call note(2, cospi(x), cospi(real(x, qp)))
    call note(3, tand(x), tand(real(x, qp)))
    call note(3, tanpi(x), tanpi(real(x, qp)))
    call note(4, atan2d(y, x), atan2d(real(y, qp), real(x, qp)))
    call note(4, atanpi(x), atanpi(real(x, qp)))
    call note_single(sind(real(x)), sind(real(real(x), qp)))
    call note_single(cospi(real(x)), cospi(real(real(x), qp)))
    call note_single(tand(real(x)), tand(real(real(x), qp)))
    call note_single(acosd(real(u(1))), acosd(real(real(u(1)), qp)))
    x = merge(2*u(1) - 1, 1 - u(1)**12, mod(i, 2) == 0)
    call note(5, asind(x), asind(real(x, qp)))
    call note(5, acospi(x), acospi(real(x, qp)))

    z = cmplx(2*u(1) - 1, 2*u(2) - 1, 8)*10.0_8**(mod(i, 5) - 1)
    call note(6, real(log(z)), real(log(cmplx(z, kind=qp))))
    call note(6, aimag(log(z)), aimag(log(cmplx(z, kind=qp))))
    associate (power => cmplx(z, kind=qp)**(0.25_qp, -0.5_qp))
      worst(7) = max(worst(7), real(abs(z**(0.25_8, -0.5_8) - power)/abs(power), 8)/epsilon(x))
    end associate

    call note(8, norm2([x, y, u]), norm2(real([x, y, u], qp)))
  end do

  ! Where a Bessel function oscillates, its error is measured against the swing.
  do i = 1, 30
    x = merge(1.7_8*i, -0.03_8*i, mod(i, 3) > 0)
    j = bessel_jn(0, 40, x)
    exact = [(bessel_jn(n, real(x, qp)), n = 0, 40)]
    do n = 0, 40
      call note(9, j(n), exact(n), merge(maxval(abs(exact)), exact(n), n < abs(x)))
      call note(11, bessel_jn(n, x), exact(n), merge(maxval(abs(exact)), exact(n), n < abs(x)))
    end do
    if (any(bessel_jn(7, 40, x) /= j(7:))) error stop 20
    if (any(abs(bessel_jn(0, 40, real(x, qp))/exact - 1) > 1e-29_qp)) error stop 21
    x = abs(x)
    j = bessel_yn(0, 40, x)
    exact = [(bessel_yn(n, real(x, qp)), n = 0, 40)]
    do n = 0, 40
      call note(10, j(n), exact(n), max(abs(exact(n)), 1/sqrt(real(x, qp))))
      call note(12, bessel_yn(n, x), exact(n), max(abs(exact(n)), 1/sqrt(real(x, qp))))
    end do
  end do

  print '(12f7.3)', worst
  if (any(worst(:5) > 0.52)) error stop 1
  if (worst(6) > 2 .or. worst(7) > 5 .or. worst(8) > 1.5) error stop 2
  if (any(worst(9:10) > worst(11:12))) error stop 3

  x = 1d-20 + command_argument_count()
  tiny_orders = bessel_jn(0, 400, x)
  if (any(tiny_orders(:1) /= [1.0_8, x/2]) .or. any(tiny_orders(20:) /= 0)) error stop 4
  tiny_orders = bessel_yn(0, 400, x)
  if (.not. all(tiny_orders(20:) < -huge(x))) error stop 5
  if (any(bessel_jn(0, 2, 0*x) /= [1, 0, 0])) error stop 6
  x = 30 + command_argument_count()
  if (sind(x) /= 0.5 .or. cosd(2*x) /= 0.5 .or. tand(1.5*x) /= 1 .or. cosd(3*x) /= 0) error stop 7
  if (sign(1d0, sind(-6*x)) /= -1 .or. tand(3*x) < huge(x) .or. atan2d(x, -x) /= 135) error stop 8
contains
  subroutine note_single(got, wanted)
    real, intent(in) :: got
    real(qp), intent(in) :: wanted
    if (abs(got - wanted) > 0.501*spacing(got)) error stop 10
  end subroutine

  subroutine note(which, got, wanted, size)
    integer, intent(in) :: which
    real(8), intent(in) :: got
    real(qp), intent(in) :: wanted
    real(qp), intent(in), optional :: size
    real(8) :: unit, error
    unit = spacing(real(wanted, 8))
    if (present(size)) unit = spacing(real(size, 8))
    error = real(abs(got - wanted)/unit, 8)
    if (error /= error) error stop 9
    worst(which) = max(worst(which), error)
  end subroutine
end program
