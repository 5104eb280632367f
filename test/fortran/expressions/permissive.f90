! driver: flang
! Mistakes that Classic Flang forgives have its meaning.
program permissive
  integer :: fixed(2, 0:1)
  integer, allocatable :: sized(:, :)
  fixed = reshape([1, 2, 3_8, 4], [2, 2])  ! warning: is converted to INTEGER(4)
  allocate (sized(2, 5:6))
  sized(:, :) = fixed
  if (fixed(2) /= 2) stop 1                ! warning: lower bounds stand for the missing subscripts
  if (any(sized(:) /= [1, 2])) stop 2      ! warning: has rank 2, not 1
  call applies(halve)                      ! warning: argument 'i' differs in its INTENT
contains
  subroutine applies(step)
    interface
      subroutine step(i)
        integer :: i
      end subroutine
    end interface
    call step(fixed(2, 1))
    if (fixed(2, 1) /= 2) stop 3
  end subroutine
  subroutine halve(i)
    integer, intent(inout) :: i
    i = i / 2
  end subroutine
end program
