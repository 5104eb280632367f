! flags: -fenable=loop-splitting,vector-mathematics -Minfo=loop-splitting -fdump-procedure=fires
! processor: x86_64
! action: compile
! dump: loop-splitting
subroutine fires(x, t, bins, n)
  real :: x(0:n), t(n), bins(0:63)
  do i = 1, n  ! remark: loop-splitting:
    x(i) = x(i - 1)*exp(-t(i))
  end do
  do i = 1, n  ! remark: loop-splitting:
    if (t(i) > 1) then
      k = log(t(i))
      bins(k) = bins(k) + 1
    end if
  end do
end subroutine

subroutine spared(x, t, n)
  real :: x(0:n), t(n)
  ! The function waits for the trip before.
  do i = 1, n  ! no-remark: loop-splitting:
    x(i) = t(i)*exp(-x(i - 1))
  end do
  ! All of this runs in vectors.
  do i = 1, n  ! no-remark: loop-splitting:
    x(i) = exp(-t(i))
  end do
end subroutine

subroutine in_common
  common /both/ below(100), bins(0:9), above(100)
  ! A subscript that is a magnitude cannot run back into the member before.
  do i = 1, 100  ! remark: loop-splitting:
    k = abs(log(below(i)))
    bins(k) = bins(k) + 1
  end do
  do i = 1, 100  ! no-remark: loop-splitting:
    k = abs(log(above(i)))
    bins(k) = bins(k) + 1
  end do
end subroutine
