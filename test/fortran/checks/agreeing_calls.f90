! flags: -fcheck=everything
! sources: support/agreeing_procedures.f90
! Sequence association, entries, labels, procedures and interface bodies draw no report.
program agreeing_calls
  implicit none
  interface
    subroutine described(x, extra)
      class(*), intent(in) :: x(:)
      integer, optional :: extra(2)
    end subroutine
  end interface
  character(5), external :: padded
  intrinsic :: cos
  real :: a(3, 3)
  character(4) :: words(3) = 'word'

  a = 0
  call sequence(2, a(3, 2), 'abc', words(2))
  if (sum(a) /= 20) error stop 1
  call sequence(1, a(1, ::2), words(1)(2:), words(2)(3:))
  call sequence(0, a(:0, 1), '', 'abcdef')
  if (padded(cos) /= '1.0') error stop 2
  call described([1, 2])
  call nothing(1, a, *10)
  error stop 3
10 end program
