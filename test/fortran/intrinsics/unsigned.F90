! flags: -funsigned
! Each operation is checked as a constant, and again on values that the compiler cannot know.
#define SAME(constant, variable, expected) if ((constant) /= expected .or. (variable) /= expected) error stop __LINE__
#define HOLDS(constant, variable) if (.not. ((constant) .and. (variable))) error stop __LINE__
program unsigned_values
  use iso_fortran_env, only: uint8, uint64, real32
  implicit none
  unsigned(uint8), volatile :: b = 200u_1, three = 3u_1
  unsigned, volatile :: w = 4000000000u, v(4) = [7u, 4000000000u, 0u, 2147483648u]
  unsigned(uint64), volatile :: l = 18446744073709551615u_uint64
  unsigned*2 :: h
  unsigned :: many(100), m(2, 2)
  real, volatile :: x = 3.0e9
  integer, volatile :: minus = -1
  integer :: i
  data h /z'ffff'/

  SAME(200u_1 + 200u_1, b + b, 144u)
  SAME(3u_1 - 200u_1, three - b, 59u)
  SAME(200u_1*3u_1, b*three, 88u)
  SAME(200u_1/3u_1, b/three, 66u)
  SAME(-3u_1, -three, 253u)
  SAME(200u_1 + 4000000000u, b + w, 4000000200u)
  SAME(3u_1**200u_1, three**b, 161u)
  SAME(200u_1**200u_1, b**b, 0u)
  SAME(mod(4000000000u, 7u), mod(w, 7u), 3u)
  SAME(modulo(200u_1, 199u_1), modulo(b, 199u_1), 1u)
  SAME(max(1u, 4000000000u, 2u), max(1u, w, 2u), 4000000000u)
  SAME(min(4000000000u, 9u), min(w, 9u), 9u)
  HOLDS(4000000000u > 1u, w > 1u)
  HOLDS(1u <= 200u_1, 1u <= b)
  HOLDS(huge(l) >= 5u, l >= 5u)

  SAME(int(200u_1), int(b), 200)
  SAME(int(200u_1, 1), int(b, 1), -56)
  SAME(uint(-1, 8), uint(minus, 8), huge(l))
  SAME(uint(3.0e9), uint(x), 3000000000u)
  SAME(real(4000000000u), real(w), 4.0e9)
  SAME(dble(huge(l)), dble(l), 2d0**64)
  SAME(cmplx(200u_1, 3u_1), cmplx(b, three), (200.0, 3.0))
  HOLDS(out_of_range(200u_1, 0_1), out_of_range(b, 0_1))
  HOLDS(out_of_range(-1, l), out_of_range(minus, l))
  HOLDS(.not. out_of_range(3.0e9, w), .not. out_of_range(x, w))
  HOLDS(out_of_range(6.0e9, w), out_of_range(2*x, w))

  SAME(iand(200u_1, z'0f'), iand(b, z'0f'), 8u)
  SAME(not(200u_1), not(b), 55u)
  SAME(shiftr(200u_1, 1), shiftr(b, 1), 100u)
  SAME(shifta(200u_1, 1), shifta(b, 1), 228u)
  SAME(ishftc(200u_1, -4), ishftc(b, 4*minus), 140u)
  SAME(ishft(200u_1, -3), ishft(b, 3*minus), 25u)
  SAME(ibits(200u_1, 6, 2), ibits(b, 6, 2), 3u)
  SAME(popcnt(200u_1), popcnt(b), 3)
  SAME(umaskl(1, 1), umaskl(-minus, 1), 128u)
  SAME(umaskr(8, 1), umaskr(-8*minus, 1), 255u)
  SAME(unsigned(-1, 2), unsigned(minus, 2), 65535u)
  SAME(selected_unsigned_kind(19), selected_unsigned_kind(-19*minus), 8)
  if (digits(w) /= 32 .or. range(l) /= 19 .or. bit_size(b) /= 8 .or. h /= 65535u) error stop 1

  SAME(maxval([7u, 4000000000u]), maxval(v), 4000000000u)
  SAME(minval([7u, 4000000000u]), minval(v(:2)), 7u)
  SAME(maxval([7u], .false.), maxval(v, minus > 0), 0u)
  SAME(minval([7u], .false.), minval(v, minus > 0), huge(w))
  SAME(maxloc([7u, 4000000000u], 1), maxloc(v, 1), 2)
  SAME(findloc([7u, 0u], 0u_1, 1) + 1, findloc(v, 0u_1, 1), 3)
  SAME(sum([7u, 4000000000u, 2147483648u]), sum(v), 1852516359u)
  SAME(iany([7u, 4000000000u]), iany(v(:2)), 4000000007u)
  SAME(dot_product([7u, 4000000000u], [1u, 2u]), dot_product(v(:2), [1u, 2u]), 3705032711u)
  m = matmul(reshape(v, [2, 2]), reshape([1u, 0u, 0u, 1u], [2, 2]))
  if (any(pack(m, .true.) /= v) .or. any(eoshift(v, 3) /= [v(4), 0u, 0u, 0u])) error stop 2

  call random_number(many)
  if (iany(many) /= huge(w) .or. iall(many) /= 0u) error stop 3
  many = [(uint(i)*50000000u, i = 1, 100)]
  w = 0u
  do i = 1, 100
    if (many(i) /= 0u) w = max(w, many(i)/2u)
  end do
  if (w /= 2125000000u) error stop 4
  if (any([(class_of(v(i)), i = 1, 4)] /= [1, 3, 0, 2])) error stop 5
contains
  integer function class_of(u)
    unsigned, value :: u
    select case (u)
    case (1u_1:9u)
      class_of = 1
    case (2147483648u)
      class_of = 2
    case (3000000000u:)
      class_of = 3
    case default
      class_of = 0
    end select
  end function
end program
