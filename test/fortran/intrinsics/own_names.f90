! A program's own procedures may have the names of extensions, without EXTERNAL.
program own_names
  integer :: imod, total
  total = 0
  call split(total)
  call flush('not a unit', total)
  if (total /= 11 .or. imod(7, 2) /= 72) error stop 1
  if (iand(total > 0, 1) /= 1) error stop 2
end program

subroutine split(n)
  n = n + 1
end subroutine

subroutine flush(text, n)
  character(*) :: text
  n = n + len(text)
end subroutine

function imod(i, j)
  imod = 10 * i + j
end function
