program extended_types
  implicit none
  type base
    integer :: id = 1
  end type
  type, extends(base) :: labelled
    character(3) :: label = 'abc'
  end type
  type(labelled) :: x
  if (x%id /= 1 .or. x%base%id /= 1 .or. x%label /= 'abc') stop 1
  x = labelled(2, 'def')
  if (x%base%id /= 2 .or. x%label /= 'def') stop 2
end program
