module layered
  use basics, only: shifted
  private
  public :: outer
contains
  elemental integer function outer(i)
    integer, intent(in) :: i
    outer = shifted(i) - 1
  end function
end module
