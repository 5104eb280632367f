! flags: -fenable=cross-file-inlining -Minfo=cross-file-inlining
! sources: support/basics.f90 support/layered.f90
module users
  use basics
  use layered
  implicit none
contains
  subroutine on_arrays(a)
    integer :: a(:)
    a = outer(a)  ! remark: cross-file-inlining:
  end subroutine

  integer function without_a_loop(i)
    integer, intent(in) :: i
    without_a_loop = either(i) + either(0, i)  ! remark: cross-file-inlining:
  end function

  integer function through_own(n) result(sum)
    integer :: n, i
    sum = 0
    do i = 1, n
      sum = sum + without_a_loop(i)  ! remark: cross-file-inlining:
    end do
  end function

  integer function with_jumps(n) result(sum)
    integer :: n, i, j
    sum = 0
    rows: do i = 1, n
      do j = 1, 5
        block
          integer :: d
          d = digit(j)  ! remark: cross-file-inlining:
          if (d == 4 .and. i == 2) cycle rows
          if (i == 3) exit rows
          select case (j)
          case (1:2)
            sum = sum + classify(d)  ! remark: cross-file-inlining:
          case (5)
            if (n == 1) return
          end select
        end block
      end do
    end do rows
    sum = sum + 1000*i
  end function

  integer function twos(n)
    integer, value :: n
    twos = 0
1   call halve(n, *2)  ! remark: cross-file-inlining:
    twos = twos + 1
    go to 1
2 end function
end module

program results
  use users
  implicit none
  integer :: a(37), i, bumps
  common /counts/ bumps
  type(pair) :: p
  complex :: z
  real :: v(3)
  character(3) :: word
  a = [(i, i = 1, 37)]
  call on_arrays(a(1:0))
  call on_arrays(a)
  if (any(a /= [(2*i + 1, i = 1, 37)])) error stop 1
  call set_offset(5)
  call on_arrays(a(1:3:2))
  if (any(a(1:3) /= [15, 5, 23])) error stop 2
  if (through_own(10) /= 110) error stop 3
  if (with_jumps(1) /= 20 .or. with_jumps(9) /= 3040) error stop 4
  if (twos(48) /= 4) error stop 5
  p = pair(0, 0)
  z = 0
  v = [1, 0, 0]
  bumps = 0
  do i = 1, 3
    p = plus(p, pair(i, -1))  ! remark: cross-file-inlining:
    call total(z, cmplx(i, 1))  ! remark: cross-file-inlining:
    v = cross([0., 0., 1.], v)  ! remark: cross-file-inlining:
    call bump()  ! remark: cross-file-inlining:
    word(i:i) = initial(achar(96 + checked(i))//'z')  ! remark: cross-file-inlining:
  end do
  if (p%first /= 6 .or. p%second /= -3 .or. z /= (6, 3)) error stop 6
  if (any(v /= [0, -1, 0]) .or. bumps /= 3 .or. word /= 'abc' .or. i /= 4) error stop 7
end program
