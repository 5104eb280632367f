module owner
  integer :: theirs
end module

function objects(dummy)
  use owner
  integer :: a(3), b(2), n
  integer, pointer :: p(:), q
  integer, target, allocatable :: heap
  logical :: flag
  data dummy /1/                ! error: as it is a dummy argument
  data objects /1/              ! error: as it is a function's result
  data theirs /1/               ! error: as it is a variable of 'owner'
  data (a(i), i = 2, 4) /3*0/   ! error: subscript 4 of 'a' is outside
  data (b(i), i = 1, n) /2*0/   ! error: must be constant
  data p(1) /1/                 ! error: has no data yet
  data q /heap/                 ! error: takes NULL() or a saved TARGET
  data j /n/                    ! error: must be a scalar constant
  data k /n*1/                  ! error: a repeat count must be
  data flag /1.5/               ! error: cannot be converted
  data m /1, 2/                 ! warning: too many values
end function

subroutine targets
  type holder
    integer, pointer :: inner
  end type
  type(holder), target, save :: h
  integer, pointer :: p => h%inner   ! error: cannot be, or be part of, a pointer
  integer, parameter :: fixed = 1
  data fixed /2/                     ! error: as it is not a variable
end subroutine
