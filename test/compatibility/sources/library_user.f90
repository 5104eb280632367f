module crates
  use library
  type, extends(box) :: crate
  contains
    procedure :: weight
  end type
contains
  real(real64) function weight(self)
    class(crate), intent(in) :: self
    weight = 100 + self%box%weight()
  end function
end module

use crates
use iso_c_binding, only: c_associated
use ieee_arithmetic, only: ieee_value
class(item), allocatable :: first, second
type(crate) :: own
type(grid(8, 3)) :: cells
real(real64) :: parts(4) = [1, 2, 3, 4]
character(30) :: input = '&group shared=8 /'
call make(first, parts(::2), 'box')
allocate (second, source=first)
deallocate (first)
own%name = 'crate'
own%parts = parts
print '(a, 1x, a)', describe(second), describe(own)
print '(*(i0, 1x))', finalized, shared, table(2, :), twice(green), kind(cells%cells), size(cells%cells), omp_lock_kind
read (input, group)
print '(i0, 2l2)', shared, c_associated(second%handle), ieee_value(0.0, ieee_positive_inf) > huge(0.0)
end
