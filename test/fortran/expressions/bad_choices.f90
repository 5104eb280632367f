subroutine choices(a, place, flag)
  interface
    subroutine needs(x)
      real, intent(out) :: x
    end subroutine
  end interface
  real :: a(2, 2)
  integer :: place(:)
  logical :: flag
  x = a(@place)                        ! error: whose size is constant
  x = a(@[1, 1, 1])                    ! error: has rank 2, not 3
  x = (flag ? 1.0 : .nil.)             ! error: can only be a choice in a conditional argument
  call needs((flag ? .nil. : .nil.))   ! error: needs a choice that is not .NIL.
  call needs((flag ? x : .nil.))       ! error: 'x' of 'needs' is missing
  call needs((flag ? x : 1.0))         ! error: must be a variable
  call outside((flag ? x : .nil.))     ! error: cannot be .NIL.
end subroutine
