! A type whose parent is still being defined has no parent, for whatever uses it later.
subroutine constructed
  type base
    integer :: id = labelled(2)   ! error: 'labelled' is used before it is defined
  end type
  type, extends(base) :: labelled   ! error: component 'base' would make type 'labelled' contain itself, unless
  end type
end subroutine

subroutine written
  type base
    type(child) :: inner   ! error: 'child' is used before it is defined
  end type
  type, extends(base) :: child   ! error: component 'base' would make type 'child' contain itself, unless
  end type
  type(child) :: x
  print *, x
end subroutine
