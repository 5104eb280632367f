! driver: flang
program kanji
  ncharacter word*4
  integer(2) :: codes(4)
  equivalence (word, codes)
  word = nc'a\260\241' // nchar(300)
  if (nlen(word) /= 4 .or. len_trim(word) /= 3) stop 1
  if (ichar(word(2:2)) /= 45217 .or. codes(3) /= 300) stop 2
  if (ichar(word(4:4)) /= 41377) stop 3
  if (nindex(word, nchar(300)) /= 3 .or. scan(word, nc'xa') /= 1) stop 4
  if (word /= word(:3) .or. word >= nc'b') stop 5
end
