subroutine guards(any, plain)
  type :: base
    integer :: i
  end type
  type :: other
    class(base), pointer :: p
  end type
  type :: closed
    sequence
    integer :: i
  end type
  class(*), intent(in) :: any
  type(other) :: holder
  select type (plain)      ! error: must be polymorphic
  end select
  select type (holder%p)   ! error: needs one, as in
  end select
  select type (p => holder%p)
  type is (other)          ! error: can never be of TYPE(other)
  class is (base)
  class is (base)          ! error: already a guard for CLASS(base)
  class default
  class default            ! error: already a guard for CLASS DEFAULT
  end select
  select type (any)
  type is (closed)         ! error: not an extensible type
  type is (character(2))   ! error: must be assumed
  type is (integer)
    any = 1                ! error: has INTENT(IN)
  end select
end subroutine
