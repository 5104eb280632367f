! Strings of kind 4 are searched a vector at a time.
program long_wide_strings
  implicit none
  character(23) :: plain
  character(23, 4) :: wide
  integer :: i, j
  do i = 1, 21
    do j = i, 21
      plain = repeat('a_c', j/3)
      plain(i:i + 2) = 'abc'
      plain(j:j + 2) = 'abc'
      wide = plain
      if (index(wide, 4_'abc') /= index(plain, 'abc') .or. len_trim(wide) /= j + 2) error stop 1
      if (index(wide, 4_'abc', .true.) /= j .or. index(wide, 4_'abd') /= 0) error stop 2
      if (index(wide(:j), 4_'bc', .true.) /= index(plain(:j), 'bc', .true.)) error stop 3
      wide(j:j) = char(256 + 97, 4)
      if (scan(wide, wide(j:j)) /= j .or. verify(wide, 4_'abc_ ') /= j) error stop 4
      if (wide <= wide(:j - 1)//4_'b' .or. wide /= trim(wide)) error stop 5
    end do
  end do
end program
