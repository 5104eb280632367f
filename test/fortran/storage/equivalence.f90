! Chains of EQUIVALENCE, in any order, with substrings, lower bounds and mixed sizes.
program equivalences
  integer :: a(4), b(-1:2), c(2, 2), last, grid(2, 3), fifth
  character(6) :: word
  character(2) :: pairs(3), middle
  complex :: z
  real :: parts(2)
  integer(4) :: words(3)
  integer(8) :: wide
  equivalence (c(1, 2), b(2)), (a(3), b(-1)), (last, c(2, 2))
  equivalence (word, pairs), (word(2:), middle)
  equivalence (z, parts), (wide, words(2))
  equivalence (grid(5), fifth)
  a = [1, 2, 3, 4]
  c = reshape([40, 50, 60, 70], [2, 2])
  if (any(b /= [3, 40, 50, 60]) .or. a(4) /= 40 .or. last /= 70) stop 1
  word = 'abcdef'
  if (pairs(3) /= 'ef' .or. middle /= 'bc') stop 2
  z = (1.0, 2.0)
  if (parts(2) /= 2.0) stop 3
  wide = 5_8 * 2_8**32 + 4
  if (words(2) /= 4 .or. words(3) /= 5) stop 4
  if (mod(loc(wide), sizeof(loc(wide))) /= 0) stop 5
  fifth = 55
  if (grid(1, 3) /= 55) stop 6
  if (counted() /= 1) stop 7
  if (counted() /= 2) stop 8
contains
  ! An initial value saves the whole group.
  integer function counted()
    integer :: initialised(2), alias
    equivalence (initialised(2), alias)
    data initialised /0, 0/
    alias = alias + 1
    counted = initialised(2)
  end function
end program
