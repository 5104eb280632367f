! The functions of INTEGER(K).
block
#include "both_ways.inc"
#undef CONSTANTS
#define CONSTANTS integer(K), parameter :: i(7) = [integer(K) :: 0, 1, -1, 37, -100, huge(1_K), -huge(1_K)]; \
  integer(K), parameter :: j(7) = [integer(K) :: 5, -3, 7, -37, 9, 2, 11]; \
  integer, parameter :: place(7) = [0, 1, 8 * K - 1, 3, 7, 8 * K - 2, 5]; \
  integer(2), parameter :: by(7) = [0, 8 * K, 8 * K, 3, 7, 1, 8 * K - 1]; \
  integer, parameter :: n = 3
integer(K) :: i(7) = [integer(K) :: 0, 1, -1, 37, -100, huge(1_K), -huge(1_K)]
integer(K) :: j(7) = [integer(K) :: 5, -3, 7, -37, 9, 2, 11]
integer :: place(7) = [0, 1, 8 * K - 1, 3, 7, 8 * K - 2, 5]
integer(2) :: by(7) = [0, 8 * K, 8 * K, 3, 7, 1, 8 * K - 1]
integer :: n = 3

EXACT(abs(i))
EXACT(not(i))
EXACT(leadz(i))
EXACT(trailz(i))
EXACT(popcnt(i))
EXACT(poppar(i))
EXACT(real(i))
EXACT(dble(i))
EXACT(int(j, 1))
EXACT(max(i, j))
EXACT(min(i, j))
EXACT(mod(i, j))
EXACT(modulo(i, j))
EXACT(sign(i, j))
EXACT(iand(i, j))
EXACT(ior(i, j))
EXACT(ieor(i, j))
EXACT(dim(i / 2, j))
EXACT(min(i, j, j(1)))
EXACT(ibset(i, place))
EXACT(ibclr(i, place))
EXACT(ibits(i, 8 * K - by, by))
EXACT(ibits(i, 2, n))
EXACT(ishft(i, by))
EXACT(shiftl(i, by))
EXACT(shiftr(i, by))
EXACT(shifta(i, by))
EXACT(ishftc(i, by))
EXACT(ishft(i, -by))
EXACT(ishftc(i, -by))
EXACT(ishftc(i, n, 5))
EXACT(ishftc(i, -n, 7))
EXACT(dshiftl(i, j, by))
EXACT(dshiftr(i, j, by))
EXACT(maskl(by, K))
EXACT(maskr(by, K))
EXACT(merge_bits(i, j, i(4)))
EXACT(iand(i, z'0f'))
EXACT(j**2)
EXACT(j(2)**(-n))
EXACT(iall(j))
EXACT(iany(j))
EXACT(iparity(j))
EXACT(sum(j))
EXACT(product(j(:3)))
EXACT(maxval(i, j > 99))
EXACT(minval(i, j > 99))
EXACT(selected_int_kind(j(5)))
EXACT(selected_logical_kind(j(5)))
EXACT(selected_real_kind(j(5)))
EXACT(selected_real_kind(r=j(1) * 100))
EXACT(selected_real_kind(n * 99, n * 9999))
EXACT(selected_real_kind(n, radix=n))
TRUTH(bge(i, j))
TRUTH(bgt(i, j))
TRUTH(ble(i, j))
TRUTH(blt(i, j))
TRUTH(bge(i, by))
TRUTH(btest(i, place))
TRUTH(is_iostat_end(i))
TRUTH(is_iostat_eor(j + 1))
TRUTH(out_of_range(i, 1_2))
TRUTH(logical(i > 0, K))
end block
