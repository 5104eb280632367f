program allocatable_strings
  implicit none
  type box
    character(:), allocatable :: text
  end type
  type(box) :: b
  character(:), allocatable :: s, message
  integer :: n, status

  write (s, '(i0)') 123
  call check(s == '123' .and. len(s) == 3, 'unallocated')
  write (s, '(2a)') s, '45'
  call check(s == '12345' .and. len(s) == 5, 'too short')
  write (s, '(a)') 'x'
  call check(s == 'x' .and. len(s) == 1, 'a length that WRITE gave is not kept')
  deallocate (s)
  allocate (character(8) :: s)
  write (s, '(a)') 'x'
  call check(s == 'x' .and. len(s) == 8, 'a buffer keeps its length')
  call get_environment_variable('ABSENT', s)
  call check(s == '' .and. len(s) == 8, 'for an intrinsic too')
  s = repeat('*', 100)
  deallocate (message, stat=status, errmsg=s)
  call check(index(s, 'message') > 0 .and. index(s, '*') == 0 .and. len(s) == 100, 'and for ERRMSG=')
  write (b%text, '(a)') 'part'
  call expect(b%text, 'part')
  read (s, '(a)', iostat=status, iomsg=message) s(1:1)
  call check(.not. allocated(message), 'no message')
  read (s, '(/i1)', iostat=status, iomsg=message) n
  call check(message == 'End of file' .and. len(message) == 11, 'IOMSG=')
contains
  include 'support/checks.inc'
end program
