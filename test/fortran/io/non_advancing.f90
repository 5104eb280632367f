program non_advancing
  implicit none
  character(4) :: s
  integer :: n, status

  open (10, status='scratch')
  write (10, '(a)', advance='no') 'ab'
  write (10, '(t2, a, 2x)', advance='no') 'c'
  write (10, '(a)') 'd'
  write (10, '(a)', advance='no') 'last'
  rewind 10
  read (10, '(a)', advance='no', size=n) s
  call check(s == 'ab c' .and. n == 4, 'the first piece')
  read (10, '(a)', advance='no', size=n, eor=10) s
  error stop 2
10 call check(s == '  d' .and. n == 3, 'EOR=')
  read (10, '(a)', advance='no', iostat=status) s
  call check(s == 'last' .and. status == 0, 'a field that ends with the record')
  read (10, '(a)', advance='no', iostat=status, size=n) s
  call check(status == -2 .and. n == 0, 'nothing left')
  read (10, '(a)', advance='no', iostat=status) s
  call check(status == -1, 'end of file')
  rewind 10
  read (10, '(a20)', pad='no', iostat=status) s
  call check(status > 0, 'PAD=')
contains
  include 'support/checks.inc'
end program
