program handlers
  implicit none
  character(60) :: message
  character(4) :: s
  integer :: n, i, statuses(2)
  integer(1) :: small

  message = 'unchanged'
  s = '12'
  read (s, *, iostat=small, iomsg=message) n
  call check(small == 0 .and. message == 'unchanged', 'success')
  s = 'x'
  read (s, '(i4)', iostat=statuses(2), iomsg=message, err=10) n
  error stop 2
10 call check(statuses(2) == 231, 'IOSTAT= with ERR=')
  call expect(message, 'Bad value ''x   '' for an item of type INTEGER')

  ! Each way out must free the temporaries of the statement and of the constructs that it leaves.
  do i = 1, 3
    block
      integer, allocatable :: local(:)
      allocate (local(i))
      local = i
      write (s, '(' // repeat('a,', i) // '3i9)', err=20) repeat('long', i + 1), local + 1
    end block
    error stop 3
20  continue
  end do

  open (10, file='missing', status='old', iostat=n)
  call check(n == 209, 'a missing file')
  open (10, access='direct', status='scratch', iostat=n)
  call check(n == 203, 'no RECL=')
  open (10, file='f', action='read')
  write (10, *, iostat=n) 1
  call check(n == 204, 'a file for reading')
  open (11, file='f', iostat=n)
  call check(n == 207, 'a file that is open')
  read (10, iostat=n) i
  call check(n == 215, 'the wrong form')
contains
  include 'support/checks.inc'
end program
