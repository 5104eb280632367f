! What list-directed and namelist output writes is read back with the same bits.
module tallying
  implicit none
  type tally
    integer :: count = 0
  contains
    procedure :: put, get
    generic :: write(formatted) => put
    generic :: read(formatted) => get
  end type
contains
  subroutine put(self, unit, iotype, list, status, message)
    class(tally), intent(in) :: self
    integer, intent(in) :: unit, list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write (unit, '(i0)', iostat=status) self%count
  end subroutine

  subroutine get(self, unit, iotype, list, status, message)
    class(tally), intent(inout) :: self
    integer, intent(in) :: unit, list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    read (unit, *, iostat=status) self%count
  end subroutine
end module

program values_read_back
  use, intrinsic :: ieee_arithmetic
  use tallying
  implicit none
  type state
    real :: single(40)
    real(8) :: double(40)
    complex :: pair(40)
    complex(8) :: wide_pair(40)
    character(12) :: text(4)
  end type
  type(state) :: kept, now
  type(tally) :: tallies(3)
  character(6), parameter :: decimals(2) = ['point', 'comma']
  integer :: i, j, length, unit
  namelist /both/ now, tallies

  do i = 1, 40
    kept%double(i) = (-1)**i*sqrt(2d0 + i)*10d0**(i - 20)
  end do
  kept%single = real(kept%double)
  kept%double(1:6) = [huge(1d0), tiny(1d0), nearest(0d0, 1d0), -0d0, 0d0, nearest(1d17, -1d0)]
  kept%single(7:9) = ieee_value(1.0, ieee_positive_inf)
  kept%single(10:12) = 1.0/3
  kept%pair = cmplx(kept%single, cshift(kept%single, 1))
  kept%wide_pair = cmplx(kept%double, cshift(kept%double, 1), 8)
  kept%text = [character(12) :: 'a, b / c', 'a, b / c', '"it''s" &x', '']

  do j = 1, 2
    do length = 70, 5000, 4930
      open (newunit=unit, status='scratch', decimal=decimals(j), recl=length)
      now = kept
      tallies%count = [12, 3, 45]
      write (unit, both)
      write (unit, *, delim='quote') now
      rewind (unit)
      call spoil
      read (unit, both)
      call compare('namelist')
      call check(all(tallies%count == [12, 3, 45]), 'defined')
      call spoil
      read (unit, *) now
      call compare('list')
      close (unit)
    end do
  end do
contains
  subroutine spoil
    now = state(7, 7, 7, 7, '?')
    tallies%count = 0
  end subroutine

  subroutine compare(what)
    character(*), intent(in) :: what
    call check(all(transfer(now, [0]) == transfer(kept, [0])), what)
  end subroutine

  include 'support/checks.inc'
end program
