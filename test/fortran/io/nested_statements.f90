program nested_statements
  implicit none
  integer :: got(4), status
  character(20) :: s

  open (10, form='unformatted', status='scratch')
  write (10) 1, logged(2), 4
  rewind 10
  read (10) got
  call check(all(got == [1, 2, 3, 4]), 'a function adds to the record')
  write (s, '(2a)') digits_of(12), digits_of(345)
  call expect(s, '12345')
  rewind 10
  read (10) got(1), got(rewound())
  call check(status == 259, 'a unit that is busy')
contains
  integer function logged(n)
    integer, intent(in) :: n
    write (10) n
    logged = n + 1
  end function

  function digits_of(n) result(text)
    integer, intent(in) :: n
    character(:), allocatable :: text
    character(12) :: buffer
    write (buffer, '(i0)') n
    text = trim(buffer)
  end function

  integer function rewound()
    rewind (10, iostat=status)
    rewound = 2
  end function

  include 'support/checks.inc'
end program
