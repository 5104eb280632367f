! Saved variables get their type's default once; others on every call.
module defaults
  type counter
    integer :: count = 10
    integer, pointer :: link => null()
  end type
  type(counter) :: shared(3)
  type(counter) :: given = counter(5)
end module

program default_values
  use defaults
  if (any(shared%count /= 10) .or. associated(shared(3)%link) .or. given%count /= 5) stop 1
  call visit(11)
  call visit(12)
contains
  subroutine visit(expected)
    integer, intent(in) :: expected
    type(counter), save :: kept
    type(counter) :: fresh(2)
    kept%count = kept%count + 1
    fresh%count = fresh%count + 1
    if (kept%count /= expected .or. any(fresh%count /= 11)) stop 2
  end subroutine
end program
