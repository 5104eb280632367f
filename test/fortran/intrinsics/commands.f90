! args: one "two three"
! env: GREETING=hello
! exit: 7
program commands
  implicit none
  character(2000) :: line
  character(5) :: word, message
  integer(2) :: length
  integer(8) :: status, code

  if (command_argument_count() /= 2 .or. iargc() /= 2) error stop 1
  call get_command_argument(1, word, length, status)
  if (word /= 'one' .or. length /= 3 .or. status /= 0) error stop 2
  call get_command_argument(2, word, length, status)
  if (word /= 'two t' .or. length /= 9 .or. status /= -1) error stop 3
  message = ''
  call get_command_argument(3, word, length, status, message)
  if (word /= '' .or. length /= 0 .or. status <= 0 .or. message == '') error stop 4
  call getarg(1_1, word)
  if (word /= 'one') error stop 5
  call get_command(line, length)
  if (line(length - 13:) /= ' one two three') error stop 6
  call get_command(word, status=status)
  if (word /= line(:5) .or. status /= -1) error stop 8

  call get_environment_variable('GREETING  ', word, length, status)
  if (word /= 'hello' .or. length /= 5 .or. status /= 0) error stop 9
  call get_environment_variable('GREETING ', word, status=status, trim_name=.false.)
  if (word /= '' .or. status /= 1) error stop 10
  call getenv('GREETING', line)
  if (line /= 'hello') error stop 11

  call execute_command_line('exit 3', exitstat=code, cmdstat=status)
  if (code /= 3 .or. status /= 0) error stop 12
  call execute_command_line('exit 4', .false., code)
  if (code /= 3) error stop 13
  message = ''
  call execute_command_line('./no-such-command 2>/dev/null', cmdstat=status, cmdmsg=message)
  if (status <= 0 .or. message == '') error stop 14
  call flush(6)
  call flush()
  call exit(code + 4)
end program
