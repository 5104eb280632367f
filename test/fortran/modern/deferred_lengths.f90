! args: first "the second"
! env: GREETING=hello
program deferred_lengths
  implicit none
  character(:), allocatable :: text, message
  integer, allocatable :: numbers(:)
  integer :: status

  write (text, '(i0, a)') 12345, ' apples'
  if (text /= '12345 apples' .or. len(text) /= 12) error stop 1
  read (text, '(2i5)', iostat=status, iomsg=message) status, status
  if (status == 0 .or. len(message) == 0 .or. len(message) /= len_trim(message)) error stop 2

  message = 'x'
  deallocate (numbers, stat=status, errmsg=message)
  if (status == 0 .or. index(message, 'numbers') == 0 .or. len(message) /= len_trim(message)) error stop 3
  message = 'kept'
  allocate (numbers(1), stat=status, errmsg=message)
  if (message /= 'kept' .or. len(message) /= 4) error stop 4

  deallocate (text)
  call get_command_argument(2, text, status=status)
  if (text /= 'the second' .or. len(text) /= 10 .or. status /= 0) error stop 5
  call get_command(text)
  if (index(text, ' first ') == 0 .or. len(text) /= len_trim(text)) error stop 6
  call get_environment_variable('GREETING', text)
  if (text /= 'hello' .or. len(text) /= 5) error stop 7
  call get_command_argument(3, text, status=status, errmsg=message)
  if (status <= 0 .or. len(text) /= 0 .or. len(message) <= 4) error stop 8
  call date_and_time(date=text)
  if (len(text) /= 8) error stop 9
  call fetch()
  call fetch(text)
  if (text /= 'first') error stop 10
  deallocate (text, message, numbers)
contains
  subroutine fetch(value)
    character(:), allocatable, optional :: value
    call get_command_argument(1, value)
  end subroutine
end program
