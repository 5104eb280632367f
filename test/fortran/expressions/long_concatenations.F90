! The constants of a long chain are joined by halves, in their order.
#define TEN(s) s // s // s // s // s // s // s // s // s // s
program long_concatenations
  character(*), parameter :: text = TEN(TEN('a' // 'bc' // '')) // 'end'
  character(2) :: middle = 'xy'
  if (len(text) /= 303 .or. text /= repeat('abc', 100) // 'end') error stop 1
  if (TEN(TEN('a' // 'b')) // middle // TEN('c') /= repeat('ab', 100) // 'xycccccccccc') error stop 2
  if (any(TEN(TEN('a')) // ['1', '2'] // 'b' /= repeat('a', 100) // ['1b', '2b'])) error stop 3
  if (.not. (TEN(TEN(4_'a')) == repeat(4_'a', 100))) error stop 4
end program
