! Rules that old programs break are warnings under -fpermissive, and the program runs.
! flags: -fpermissive
character(8) :: text
integer :: status, twice = 1
data twice /2/   ! warning: already has an initial value
write (text, 10) 7
if (text /= '  7' .or. twice /= 2) error stop 1
write (text, '(*(i2), a)') 1, 2   ! warning: this format is not standard
if (text /= ' 1 2') error stop 2
write (text, '(i3, k)', iostat=status) 1, 2   ! warning: this format will fail when it is used
if (status == 0) error stop 3
10 format (*(i3), a)   ! warning: nothing may follow an unlimited group
end
