! Entries with and without BIND(C) share dummies that C takes by descriptor.
module doors
  implicit none
  character(:), allocatable :: seen
contains
  subroutine plain(text, extra, number, words)
    character(*) :: text, words(:), only_c
    character(*), optional :: extra
    integer, allocatable :: number
  entry from_c(text, extra, number, words) bind(c)
    seen = text // words(2)
    if (present(extra)) seen = seen // extra
    number = len(seen)
    return
  entry other_from_c(only_c) bind(c)
    seen = only_c
  end subroutine
  subroutine c_first(row, aim) bind(c)
    character(*) :: row(2)
    character(:), pointer :: aim
  entry plain_second(aim, row)
    seen = row(2) // aim
    nullify (aim)
  end subroutine
end module

program entries
  use doors
  implicit none
  integer, allocatable :: n
  character(3), target :: three = 'xyz'
  character(:), pointer :: p
  call plain('ab', 'c', n, ['12', '34'])
  if (seen /= 'ab34c' .or. n /= 5) error stop 1
  deallocate (n)
  call from_c('abc', 'de', n, ['1', '2'])
  if (seen /= 'abc2de' .or. n /= 6) error stop 2
  call from_c('a', number=n, words=['123', '456'])
  if (seen /= 'a456' .or. n /= 4) error stop 3
  call other_from_c('alone')
  if (seen /= 'alone' .or. len(seen) /= 5) error stop 4
  p => three
  call c_first(['ab', 'cd'], p)
  if (seen /= 'cdxyz' .or. associated(p)) error stop 5
  p => three
  call plain_second(p, ['a', 'b'])
  if (seen /= 'bxyz' .or. associated(p)) error stop 6
end program
