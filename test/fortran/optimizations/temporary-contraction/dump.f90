! flags: -fenable=temporary-contraction -Minfo=temporary-contraction -fdump-procedure=to_scalar,to_ring
! action: compile
! dump: temporary-contraction
! shows: ^(?!.*t\$\d+ = )
subroutine to_scalar(p, q)
  real, pointer, contiguous :: p(:), q(:)
  p = 2*q  ! remark: temporary-contraction:
end subroutine

subroutine to_ring(a)
  real :: a(100, 100)
  a(:, 2:99) = a(:, 1:98) + a(:, 3:100)  ! remark: temporary-contraction:
end subroutine

subroutine needs_all(a, n)
  real :: a(n, n)
  a = transpose(a)  ! no-remark: temporary-contraction:
end subroutine
