! processor: -i386
! Bitwise comparisons see all 128 bits, and extend the narrower operand with zeros.
integer(16) :: big, negative
integer(1) :: ones
big = huge(big)
negative = -19
ones = -1
if (bge(big, negative) .or. .not. blt(big, negative)) stop 1
if (bgt(ones, 255_16) .or. .not. ble(255_16, ones)) stop 2
end
