! flags: -Minfo=copy
! action: compile
! message: :20:3: remark: the value goes through a temporary, since it may overlap the variable
! message: :21:3: remark: 'a' is copied to a temporary and back if its elements are not adjacent
! message: :22:3: remark: 'b' is copied to a temporary if its elements are not adjacent
! message: :23:3: remark: a temporary holds an argument of 'old_style', which needs it in memory
! message: :24:3: remark: a temporary holds the result of 'three'
! message: :25:3: remark: a temporary holds an argument or the result of 'pack'
! message: :26:3: remark: a temporary holds the values of a constructor
! message: :27:3: remark: a temporary holds a concatenation
! message: :28:3: remark: a temporary holds a mask
! message: :32:3: remark: a temporary holds a value that is needed in memory
! message: :35:3: remark: a temporary holds a vector subscript
subroutine temporary_remarks(a, b, v, n, text)
  real :: a(:)
  real, intent(in) :: b(:)
  integer :: v(:), n
  character(*) :: text

  a = a(n:1:-1)
  call old_style(a)
  call old_style(b)
  call old_style(a + b)
  a = three() + b
  print *, sum(pack(a, a > 0))
  call old_style([(real(i), i = 1, n)])
  call old_style(text//text)
  where (a(n:1:-1) > 0)
    a = 0
    v = 1
  end where
  associate (both => a + b)
    print *, both(n)
  end associate
  read *, v(v)
contains
  function three()
    real :: three(3)
    three = 3
  end function
end subroutine
