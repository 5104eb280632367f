! flags: --target=x86_64-linux-gnu -mavx2 -fenable=complex-interleaving -Minfo=complex-interleaving -fdump-procedure=fires
! action: compile
! dump: complex-interleaving
! ir-function: fires_
! ir: store <[48] x double>
subroutine fires(p, b, w, n)
  complex(8) :: p(n), b(n), w, t
  do i = 1, n  ! remark: complex-interleaving:
    t = w*b(i)
    p(i) = p(i) + t
  end do
end subroutine

subroutine spared(p, b, w, x, n)
  complex(8) :: p(n), b(n), w
  real(8) :: x
  do i = 2, n  ! no-remark: complex-interleaving:
    p(i) = w*p(i - 1)
  end do
  do i = 1, n/2  ! no-remark: complex-interleaving:
    p(i) = w*b(2*i)
  end do
  do i = 1, n  ! no-remark: complex-interleaving:
    p(i) = w*exp(b(i))
  end do
  do i = 1, n  ! no-remark: complex-interleaving:
    p(i) = x*b(i)
  end do
  do i = 1, n  ! no-remark: complex-interleaving:
    w = w + p(i)*b(i)
  end do
end subroutine
