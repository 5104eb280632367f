! Writes to unit 10, or to standard output if the file is `-`.
! Arguments: the file; the kind of transfer; the number of records; how it ends; and `iostat` to
! have the first failure printed on standard error.
program writer
  implicit none
  character(40) :: file, kind, text, ending, handling
  character(200) :: message
  integer :: unit = 10, records, i, status = 0
  logical :: handled
  namelist /group/ i

  call get_command_argument(1, file)
  call get_command_argument(2, kind)
  call get_command_argument(3, text)
  call get_command_argument(4, ending)
  call get_command_argument(5, handling)
  read (text, *) records
  handled = handling == 'iostat'
  open (11, file='notes')
  write (11, '(a)') 'started'

#define ATTEMPT(statement, ...) \
  if (handled) then; statement(__VA_ARGS__, iostat=status, iomsg=message) ITEMS; \
  else; statement(__VA_ARGS__) ITEMS; end if; call look
#define ITEMS
  if (file == '-') then
    unit = 6
  else if (index(kind, 'direct') > 0) then
    ATTEMPT(open, unit, file=file, action='write', access='direct', form=form(), recl=16)
  else if (index(kind, 'stream') > 0) then
    ATTEMPT(open, unit, file=file, action='write', access='stream', form=form())
  else
    ATTEMPT(open, unit, file=file, action='write', form=form())
  end if
  do i = 1, records
    if (kind == 'namelist') then
      ATTEMPT(write, unit, nml=group)
      cycle
    end if
#undef ITEMS
#define ITEMS i
    select case (kind)
    case ('list')
      ATTEMPT(write, unit, *)
    case ('formatted', 'formatted-stream')
      ATTEMPT(write, unit, '(i9)')
    case ('non-advancing')
      ATTEMPT(write, unit, '(i9)', advance='no')
    case ('formatted-direct')
      ATTEMPT(write, unit, '(i9)', rec=i)
    case ('unformatted-direct')
      ATTEMPT(write, unit, rec=i)
    case default
      ATTEMPT(write, unit)
    end select
  end do
#undef ITEMS
#define ITEMS
  select case (ending)
  case ('flush')
    ATTEMPT(flush, unit)
  case ('close')
    ATTEMPT(close, unit)
  case ('rewind')
    ATTEMPT(rewind, unit)
  case ('call-flush')
    call flush(unit)
    ATTEMPT(close, unit)
  case ('stop')
    stop
  case ('exit')
    call exit(0)
  end select
contains
  character(11) function form()
    form = merge('unformatted', 'formatted  ', kind(:2) == 'un')
  end function

  subroutine look
    if (status == 0) return
    write (0, '(a,i0,2a)') 'IOSTAT ', status, ' ', trim(message)
    close (unit, iostat=status)
    stop 3, quiet=.true.
  end subroutine
end program
