module settings
  implicit none
  integer, protected :: guarded   ! error: is in COMMON, so it must not be PROTECTED
  common /shared/ guarded
  integer, private :: hidden
  namelist /group/ hidden   ! error: is PRIVATE, so it cannot be in the PUBLIC namelist
  type plain
    integer :: i = 0
  end type
  type owner
    real, allocatable :: a(:)
  end type
  type, abstract :: fixed   ! error: is SEQUENCE, so it must not be ABSTRACT
    sequence
    integer :: i
  end type
  type, extends(plain) :: longer   ! error: must not be an extension
    sequence
  end type
  type view
    real, contiguous, allocatable :: a(:)   ! error: cannot be CONTIGUOUS
  end type
contains
  character(*) function unsized()   ! error: as it is not an external function
    unsized = ''
  end function
  subroutine results(a, b, c)
    class(plain), intent(out) :: a(*)   ! error: must not be polymorphic
    type(plain), intent(out) :: b(*)   ! error: must not have default values
    type(owner), intent(out) :: c(*)   ! error: or allocatable components
  end subroutine
end module

subroutine attributes(n)
  integer, intent(in), volatile :: n   ! error: is INTENT(IN), so it must not be VOLATILE
  real, save :: kept   ! error: is in COMMON, so it must not be SAVE
  common /one/ kept
  real, target :: aimed   ! error: is in EQUIVALENCE, so it must not be TARGET
  equivalence (aimed, other)
  real :: sized(inner(n))   ! error: as it is an internal function
  type secret
    private   ! error: PRIVATE cannot stand in a type that no module defines
    integer :: i
  end type
  block
    real :: x, y
    equivalence (x, y)   ! error: EQUIVALENCE cannot stand in a BLOCK
    namelist /list/ x   ! error: NAMELIST cannot stand in a BLOCK
  end block
contains
  pure integer function inner(k)
    integer, intent(in) :: k
    inner = k
  end function
end subroutine

subroutine too_early
  real :: a(n)   ! error: 'n' is used before it is defined
  integer, parameter :: n = 3
  real(wide) :: b   ! error: 'wide' is used before it is defined
  integer, parameter :: first = second, second = 2   ! error: 'second' is used before
  integer, parameter :: wide = kind(1d0), most = huge(most)
  type(later) :: c   ! error: 'later' is used before it is defined
  type, extends(base) :: child   ! error: 'base' is used before it is defined
  end type
  type later
    type(base), pointer :: allowed
    type(last) :: part   ! error: 'last' is used before it is defined
  end type
  type base
  end type
  type last
  end type
end subroutine

recursive function repeated() result(text)
  character(*) :: text   ! error: as it is PURE, ELEMENTAL or RECURSIVE
end function

function several()
  character(*) :: several(2)   ! error: as it is an array or a pointer
end function

block data values
  real, allocatable :: a(:)   ! error: is in BLOCK DATA, so it must not be ALLOCATABLE
  interface   ! error: INTERFACE cannot stand in BLOCK DATA
    subroutine s
    end subroutine
  end interface
end block data
