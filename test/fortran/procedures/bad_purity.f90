module purity
  implicit none
  type link
    integer, pointer :: p
  end type
  type noisy
    integer :: i
  contains
    final :: report
  end type
  integer, target :: global
  procedure(twice), pointer :: chosen   ! error: is a procedure pointer, so it must not be ELEMENTAL
contains
  subroutine report(x)
    type(noisy) :: x
  end subroutine
  elemental integer function twice(n)
    integer, intent(in) :: n
    twice = 2 * n
  end function
  pure subroutine declarations(action, any, reset)   ! error: is a dummy procedure of a pure procedure
    external :: action
    class(link), intent(out) :: any   ! error: cannot finalize 'any', as it is polymorphic
    type(noisy), intent(out) :: reset   ! error: its final subroutine 'report' is not pure
    type(noisy) :: local   ! error: its final subroutine 'report' is not pure
  contains
    subroutine inner   ! error: is an internal procedure of a pure procedure
    end subroutine
  end subroutine
  pure function made()
    class(link), allocatable :: made   ! error: cannot finalize 'made'
  end function
  pure subroutine statements(given, fixed, free, owned)
    type(link), intent(in) :: given
    integer, intent(in), target :: fixed
    integer, intent(inout), target :: free
    class(link), allocatable, intent(inout) :: owned
    type(link) :: copy
    copy%p => global   ! error: a pointer through which 'global' could be changed
    copy%p => fixed   ! error: a pointer through which 'fixed' could be changed
    copy = given   ! error: a pointer through which 'given' could be changed
    copy%p => free
    deallocate (owned)   ! error: cannot deallocate the polymorphic 'owned'
  end subroutine
  impure elemental subroutine vague(x)
    real :: x   ! error: so it needs VALUE or an INTENT
  end subroutine
  elemental subroutine jumps(*)   ! error: an alternate return cannot stand
  end subroutine
  elemental subroutine pair(x, y)
    real, intent(in) :: x, y
  end subroutine
  pure impure subroutine undecided   ! error: is PURE, so it must not be IMPURE
  end subroutine
  recursive non_recursive subroutine unsure   ! error: must not be NON_RECURSIVE
  end subroutine
  pure pure subroutine insistent   ! error: the prefix PURE is given twice
  end subroutine
  subroutine passes(f)
    procedure(twice) :: f   ! error: is a dummy procedure, so it must not be ELEMENTAL
    procedure(integer), pointer :: p
    call elsewhere(twice)   ! error: 'twice' is elemental, so it cannot be an actual argument
    p => twice   ! error: 'twice' is elemental
    call pair([1.0], [1.0, 2.0])   ! error: has a different shape
  end subroutine
end module
