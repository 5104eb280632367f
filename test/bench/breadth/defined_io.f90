! Measures derived-type formatted and unformatted procedures.
module pairs
  implicit none
  type pair
    integer :: key
    real(8) :: value
  contains
    procedure :: show, save_pair, load_pair
    generic :: write(formatted) => show
    generic :: write(unformatted) => save_pair
    generic :: read(unformatted) => load_pair
  end type
contains
  subroutine show(p, unit, form, widths, status, message)
    class(pair), intent(in) :: p
    integer, intent(in) :: unit, widths(:)
    character(*), intent(in) :: form
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write (unit, '(i8,f12.3)', iostat=status, iomsg=message) p%key, p%value
  end subroutine
  subroutine save_pair(p, unit, status, message)
    class(pair), intent(in) :: p
    integer, intent(in) :: unit
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write (unit, iostat=status, iomsg=message) p%key, p%value
  end subroutine
  subroutine load_pair(p, unit, status, message)
    class(pair), intent(inout) :: p
    integer, intent(in) :: unit
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    read (unit, iostat=status, iomsg=message) p%key, p%value
  end subroutine
end module

program defined_io
  use pairs
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 35
  type(pair) :: p
  character(40) :: line
  real(dp) :: s
  integer :: u, r, i
  open (newunit=u, status='scratch', form='unformatted')
  s = 0
  do r = 1, nrep
    rewind (u)
    do i = 1, 2000
      write (u) pair(i, 0.5_dp*r)
    end do
    rewind (u)
    do i = 1, 2000
      read (u) p
      write (line, '(dt)') p
      s = s + p%value + ichar(line(8:8))
    end do
  end do
  print '(es16.8)', s
end program
