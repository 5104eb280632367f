! flags: -fenable=countable-bounds -Minfo=countable-bounds
! action: compile
! dump: countable-bounds
! shows: STORAGE
subroutine fires(a, starts)
  real :: a(*)
  logical :: starts
  integer, save :: cells  ! remark: countable-bounds:
  integer, save :: rows  ! remark: countable-bounds:
  integer, save :: fixed = 7  ! no-remark: countable-bounds:
  integer, save :: state  ! no-remark: countable-bounds:
  if (starts) then
    cells = 300
    call ask(rows, fixed)
    state = 1
  end if
  a(:cells*rows) = fixed + state
  state = 2
end subroutine
