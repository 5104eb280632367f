! processor: x86_64
! native: starts itself, and crashes on purpose
program flushing
  implicit none
  character(*), parameter :: ways(6) = [character(6) :: 'end', 'stop', 'error', 'exit', 'abort', 'fail']
  character(500) :: self, way, line
  integer :: i

  call get_command_argument(0, self)
  call get_command_argument(1, way)
  if (way == '') then
    do i = 1, size(ways)
      call system(trim(self) // ' ' // trim(ways(i)) // ' > out 2> err')
      open (10, file='data', status='old')
      read (10, '(a)') line
      call expect(line, ways(i))
      close (10, status='delete')
      open (10, file='out')
      read (10, '(a)') line
      call expect(line, ways(i))
      close (10)
    end do
  else
    open (10, file='data')
    write (10, '(a)', advance='no') trim(way)
    print '(a)', trim(way)
    if (way == 'stop') stop
    if (way == 'error') error stop
    if (way == 'exit') call exit(2)
    if (way == 'abort') call abort()
    if (way == 'fail') read (way, *) i
  end if
contains
  include 'support/checks.inc'
end program
