subroutine misuse(a, p, t, v, u, n)
  real :: a(..)
  real, pointer :: p(..)
  type(*) :: t
  real :: local(..)       ! error: must be a dummy argument without VALUE
  real, value :: v(..)    ! error: must be a dummy argument without VALUE
  type(*) :: u(3)         ! error: must be a dummy argument without POINTER
  print *, a              ! error: assumed rank
  n = t                   ! error: can only be passed on
  select rank (n)         ! error: must be an assumed-rank dummy
  end select
  select rank (p)
  rank (*)                ! error: never of assumed size
  rank (16)               ! error: from 0 to 15
  rank (1)
  rank (1)                ! error: already a guard for RANK (1)
  end select
end subroutine
