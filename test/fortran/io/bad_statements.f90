module shapes
  type secret
    integer, private :: hidden
  end type
  type list
    type(list), pointer :: next
  end type
contains
  pure subroutine quiet(text)
    character(*), intent(out) :: text
    write (text, *) 1
    print *, 1 ! error: not allowed in a pure procedure
  end subroutine

  subroutine unsized(a, given, any)
    class(list) :: any
    integer :: a(*)
    integer, intent(in) :: given
    namelist /group/ given
    print *, a ! error: is not known
    print *, any ! error: needs a procedure for defined input or output
    read (*, group) ! error: INTENT(IN)
  end subroutine
end module

program bad_statements
  use shapes
  type(secret) :: s
  type(list) :: l
  character(8) :: text, lines(3)
  integer :: i, n
  real :: x
  namelist /values/ n

  open (1, colour='red') ! error: OPEN has no COLOUR= specifier
  open (1, file='a', name='b') ! error: FILE= is given twice
  open (file='a') ! error: needs a unit or NEWUNIT=
  open (newunit=n) ! error: NEWUNIT= needs FILE=
  open (1, file=3) ! error: FILE= must be a scalar of default type CHARACTER
  open (1, status='odd') ! warning: 'odd' is not a value of STATUS=
  close (1, iostat=x) ! error: IOSTAT= must be a scalar of type INTEGER
  inquire (1, file='a') ! error: FILE= cannot be used with a unit
  inquire (1, exist=n) ! error: EXIST= must be a scalar of type LOGICAL
  rewind (unit=*) ! error: needs a unit number
  write (1, *, end=10) ! error: WRITE has no END= specifier
  read (1, rec=1, end=10) n ! error: REC= cannot be used with END=
  read (1, *, advance='no') n ! error: ADVANCE= needs an explicit format
  read (1, '(i1)', eor=10) n ! error: EOR= needs ADVANCE='NO'
  read (text) n ! error: needs a format for an internal file
  read (1, nml=n) ! error: must be the name of a namelist group
  read (1, values) n ! error: cannot be used with a list of items
  write (lines([1, 3]), *) n ! error: vector subscript
  write ('text', *) n ! error: only a variable
  read *, n + 1 ! error: only a variable
  read *, (i, i=1, 2) ! error: index of a loop
  print x + 1, n ! error: must be a label, a string, a namelist group or *
  print 10, n ! error: FORMAT
  print '(i3, k)', n ! error: at its character 6, an edit descriptor is expected
  print *, s ! error: 'hidden' is private
  print *, l ! error: 'next' is a pointer
20 format(i9999999999) ! error: too large
10 end program
