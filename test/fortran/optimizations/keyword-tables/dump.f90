! flags: -fenable=keyword-tables -Minfo=keyword-tables -fdump-procedure=fires
! action: compile
! dump: keyword-tables
! shows: compare|place
subroutine fires(s, n)
  character(*) :: s
  if (s == 'hd' .or. s == 'hc' .or. s == 'hb' .or. s == 'ha') then  ! remark: keyword-tables:
    n = 1
  else if (s == 'gd' .or. s == 'gc' .or. s == 'gb' .or. s == 'ga') then
    n = 2
  else if (s == 'fd' .or. s == 'fc' .or. s == 'fb' .or. s == 'fa') then
    n = 3
  else if (s == 'ed' .or. s == 'ec' .or. s == 'eb' .or. s == 'ea') then
    n = 4
  else if (s == 'dd' .or. s == 'dc' .or. s == 'db' .or. s == 'da') then
    n = 5
  else if (s == 'cd' .or. s == 'cc' .or. s == 'cb' .or. s == 'ca') then
    n = 6
  else if (s == 'bd' .or. s == 'bc' .or. s == 'bb' .or. s == 'ba') then
    n = 7
  else if (s == 'ad' .or. s == 'ac' .or. s == 'ab' .or. s == 'aa') then
    n = 8
  end if
end subroutine

subroutine spared(s, n)
  character(*), volatile :: s
  if (s == 'hd' .or. s == 'hc' .or. s == 'hb' .or. s == 'ha') then  ! no-remark: keyword-tables:
    n = 1
  else if (s == 'gd' .or. s == 'gc' .or. s == 'gb' .or. s == 'ga') then
    n = 2
  else if (s == 'fd' .or. s == 'fc' .or. s == 'fb' .or. s == 'fa') then
    n = 3
  else if (s == 'ed' .or. s == 'ec' .or. s == 'eb' .or. s == 'ea') then
    n = 4
  else if (s == 'dd' .or. s == 'dc' .or. s == 'db' .or. s == 'da') then
    n = 5
  else if (s == 'cd' .or. s == 'cc' .or. s == 'cb' .or. s == 'ca') then
    n = 6
  else if (s == 'bd' .or. s == 'bc' .or. s == 'bb' .or. s == 'ba') then
    n = 7
  else if (s == 'ad' .or. s == 'ac' .or. s == 'ab' .or. s == 'aa') then
    n = 8
  end if
  select case (s)  ! no-remark: keyword-tables:
  case ('a', 'b')
    n = 0
  end select
end subroutine
