! Measures simple and nestable locks, one for each bucket of a table.
program main
  use omp_lib
  implicit none
  integer, parameter :: nrep = 4000000
  integer(omp_lock_kind) :: locks(0:63)
  integer(omp_nest_lock_kind) :: rare
  integer(8) :: sums(0:63), rare_sum
  integer :: r, k
  sums = 0
  rare_sum = 0
  call omp_init_nest_lock(rare)
  do k = 0, 63
    call omp_init_lock(locks(k))
  end do
  !$omp parallel do private(k)
  do r = 1, nrep
    k = int(iand(ishft(2654435761_8*r, -12), 63_8))
    call omp_set_lock(locks(k))
    sums(k) = sums(k) + r
    call omp_unset_lock(locks(k))
    if (k < 8) then
      call omp_set_nest_lock(rare)
      rare_sum = rare_sum + k
      call omp_unset_nest_lock(rare)
    end if
  end do
  do k = 0, 63
    call omp_destroy_lock(locks(k))
  end do
  call omp_destroy_nest_lock(rare)
  print '(i0, 1x, i0)', maxval(sums), rare_sum
end program
