module strict
  type :: box
    integer :: width
  end type
contains
  subroutine hides
    type(box) :: box  ! error: a local name hides the host's
  end subroutine

  module subroutine stray  ! error: has an interface body
  end subroutine

  subroutine resizes(letters)
    character :: letters(3)
    letters = transfer('four', letters)  ! error: do not conform
  end subroutine
end module
