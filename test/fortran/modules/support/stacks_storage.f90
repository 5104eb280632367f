submodule (stacks) storage
  character :: filler = '*'
contains
  module subroutine push(self, item)
    class(stack), intent(inout) :: self
    integer, intent(in) :: item
    self%top = self%top + 1
    self%items(self%top) = item
    call count(item)
  end subroutine

  module procedure peek
    peek = self%items(self%top)
  end procedure

  subroutine count(item)
    pushes = pushes + 1
    total = total + item
  end subroutine
end submodule
