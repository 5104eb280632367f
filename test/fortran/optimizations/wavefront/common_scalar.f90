! flags: -fenable=wavefront -fdisable=common-separation -ffp-contract=off
! Each point of a diagonal has its own value of a scalar in COMMON, which LLVM keeps in memory.
subroutine sweep(first, last, n)
  implicit none
  integer :: first, last, n, i, j
  real(8) :: unused, root, a, c
  common /grid/ unused, root, a(300, 300), c(300, 300)
  do j = first, last
    do i = 2, n
      root = sqrt(a(i - 1, j) + a(i, j - 1))
      c(i, j) = root/3
      a(i, j) = root/(1 + c(i, j)) + sqrt(root)
    end do
  end do
end

program common_scalar
  implicit none
  integer, volatile :: n = 300
  integer :: i, j
  real(8) :: unused, root, a, c, start(300, 300), at_once(300, 300)
  common /grid/ unused, root, a(300, 300), c(300, 300)
  start = reshape([(mod(7*i, 16), i=1, size(a))], shape(a))
  a = start
  call sweep(2, n, n)
  at_once = a
  a = start
  do j = 2, n
    call sweep(j, j, n)
  end do
  if (any(a /= at_once)) error stop 1
end
