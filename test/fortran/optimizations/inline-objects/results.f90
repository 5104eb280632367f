! flags: -fenable=inline-objects -Minfo=inline-objects
module wrappers
  type record
    integer :: before = 1
    character(:), allocatable :: text
    real, allocatable :: values(:)
    integer :: after = 2
  contains
    final :: count_end
  end type
  integer :: ends = 0
contains
  subroutine count_end(x)
    type(record) :: x
    ends = ends + 1
  end subroutine
end module

program results
  use wrappers
  block
    type(record) :: a, b
    a%text = 'abc'
    a%after = 7
    b%values = [1.0]
    b = a  ! remark: inline-objects:
    a%text(1:1) = 'x'
    if (b%text /= 'abc' .or. allocated(b%values) .or. b%after /= 7 .or. ends /= 1) error stop 1
    a%values = [2.0, 3.0]
    b = a  ! remark: inline-objects:
    if (b%text /= 'xbc' .or. any(b%values /= [2.0, 3.0]) .or. ends /= 2) error stop 2
  end block
  if (ends /= 4) error stop 3
end program
