subroutine bad_targets_in_constructors(given, f)
  type holder
    integer, pointer :: p => null()
    procedure(), pointer, nopass :: q => null()
  end type
  integer, target :: given, unsaved
  integer, pointer, save :: other
  external :: f
  type(holder) :: a = holder(given)   ! error: must be constant
  type(holder) :: b = holder(unsaved)   ! error: must be constant
  type(holder) :: c = holder(other)   ! error: must be constant
  type(holder) :: d = holder(q=f)   ! error: must be constant
end subroutine
