subroutine names(a)
  logical a
  outer: do
    if (a) then
    end if inner                ! error: but the IF has no name
  end do other                  ! error: the name 'other' does not match 'outer'
  test: if (a) then
  else
  else if (a) then              ! error: cannot appear after the construct's final ELSE
  end if                        ! error: END IF needs the construct's name, 'test'
  select case (1)
    a = .true.                  ! error: before the first case
  case default
  end select
end function                    ! error: END FUNCTION cannot end a SUBROUTINE

subroutine closers(a)
  logical a
  do
    if (a) then                 ! error: this IF has no END IF
  end do
  end where                     ! error: END WHERE has no matching construct
  do 10 i = 1, 2                ! error: no statement with the label 10 ends this DO
end

module unfinished               ! error: this MODULE has no END statement
  type t
    save                        ! error: cannot appear among the components of a type
  end type
contains
  integer i                     ! error: cannot appear after CONTAINS
