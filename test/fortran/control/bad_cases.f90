subroutine cases(i, small, x, flag, text)
  integer :: i
  integer(1) :: small
  real :: x
  logical :: flag
  character(*) :: text
  select case (x)          ! error: needs an integer, logical or character value
  end select
  select case (i)
  case (1:5)
  case (7, 5)              ! error: overlaps
  case ('a')               ! error: but the selector is INTEGER(4)
  case (i)                 ! error: must be constant
  case (9:8, 8:)
  case default
  case default             ! error: already a CASE DEFAULT
  end select
  select case (small)
  case (300)               ! warning: never chosen
  end select
  select case (flag)
  case (.false.:.true.)    ! error: cannot be a range
  end select
  select case (text)
  case ('ab')
  case ('ab  ')            ! error: overlaps
  end select
end subroutine
