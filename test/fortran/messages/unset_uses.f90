! flags: -Wuninitialized
! action: compile
subroutine certain(n, a, answer)
  implicit none
  integer :: n, i, hits, late, other, table(3)
  real :: a(n), total, previous
  real, intent(out) :: answer
  type pair
    real :: x, y
  end type
  type(pair) :: point
  a(1) = answer   ! warning: 'answer' is used before it is given a value
  answer = late   ! warning: 'late' is used before
  answer = table(2)   ! warning: 'table' is used before
  late = 1
  table = 0
  print *, point%x   ! warning: 'point' is used before
  if (n > 2) then
    other = 1
  else
    print *, other   ! warning: 'other' is used before
  end if
  do i = 1, n
    total = total + a(i)   ! warning: 'total' is used before
    if (a(i) > 0) hits = hits + 1   ! warning: 'hits' is used before
    a(i) = previous   ! warning: 'previous' is used before
    previous = i
  end do
end subroutine

integer function possible(n)
  implicit none
  integer :: n, lone, nested, chosen, given
  if (n > 0) lone = 1
  print *, lone   ! warning: 'lone' may have no value when it is used
  if (n > 1) then
    if (n > 2) nested = 1
  else
    nested = 2
  end if
  print *, nested   ! warning: 'nested' may have no value
  select case (n)
  case (1)
    chosen = 1
  case default
    n = 0
  end select
  print *, chosen   ! warning: 'chosen' may have no value
  call take(given)   ! warning: 'given' may have no value when it is passed
  if (n > 3) possible = 1
  return   ! warning: 'possible' may have no value when it is returned
contains
  subroutine take(value)
    integer, intent(in) :: value
    print *, value
  end subroutine
end function

subroutine correct(n, a, wanted)
  implicit none
  logical, parameter :: tracing = .false.
  integer :: n, i, j, twice, chain, handled, last, previous, jumped, hosted, listed, status, model, traced
  integer :: count, items(9), filled, looped
  integer, save :: kept
  real :: a(n)
  logical :: wanted
  namelist /group/ listed
  if (wanted) twice = 1
  if (wanted) print *, twice
  if (n > 0) then
    chain = 1
  else if (n <= 0) then
    chain = 2
  end if
  if (wanted) then
    handled = 1
  else
    call give_up
  end if
  do i = 1, n
    last = i
    if (i > 1) a(i) = previous
    do j = 2, i
      a(j) = previous
    end do
    previous = i
  end do
  go to 20
10 print *, jumped
  go to 30
20 jumped = 1
  go to 10
30 if (n > 5) print *, looped
  if (n < 5) then
    looped = 1
    n = 6
    go to 30
  end if
  call set
  call fill(filled)
  read (*, group, iostat=status)
  read *, count, (items(i), i = 1, count)
  if (tracing) print *, traced
  if (wanted) print *, kept
  kept = chain + handled + last + hosted + listed + status + items(1) + filled + transfer(a(1), model) + kind(model)
contains
  subroutine set
    hosted = 1
  end subroutine
end subroutine
