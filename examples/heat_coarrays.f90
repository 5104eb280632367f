! heat.f90 on several images. Each holds a strip of columns, and a copy of its neighbours' edges.
!   jflang -O2 -fcoarray=mpi heat_coarrays.f90 && mpirun -n 4 ./a.out
program heat_coarrays
  implicit none
  integer :: n = 200, steps = 200, step, j, me, images, first, width, widest, now, next
  integer, allocatable :: neighbours(:)
  real(8), allocatable :: plate(:, :, :)[:]
  real(8) :: total
  character(20) :: word

  if (command_argument_count() == 2) then
    call get_command_argument(1, word)
    read (word, *) n
    call get_command_argument(2, word)
    read (word, *) steps
  end if
  me = this_image()
  images = num_images()
  neighbours = pack([me - 1, me + 1], [me > 1, me < images])
  first = columns_before(me)
  width = columns_before(me + 1) - first
  widest = (n + images - 1) / images
  allocate(plate(0:n+1, 0:widest+1, 0:1)[*], source=0d0)
  do j = 1, width
    plate(1:n, j, 0) = mod(first + j, 7)
  end do

  ! The two time levels alternate, so one synchronization in each step is enough.
  do step = 1, steps
    now = mod(step - 1, 2)
    next = 1 - now
    if (me > 1) plate(:, first - columns_before(me - 1) + 1, now)[me - 1] = plate(:, 1, now)
    if (me < images) plate(:, 0, now)[me + 1] = plate(:, width, now)
    sync images (neighbours)
    call advance(plate(:, :, now), plate(:, :, next))
  end do
  total = sum(plate(1:n, 1:width, mod(steps, 2)))
  call co_sum(total, result_image=1)
  if (me == 1) print '(a, es16.9)', 'heat left:', total
contains
  integer function columns_before(image)
    integer, intent(in) :: image
    columns_before = n * (image - 1) / images
  end function

  subroutine advance(u, v)
    real(8), intent(in) :: u(0:n+1, 0:width+1)
    real(8), intent(inout) :: v(0:n+1, 0:width+1)
    associate (w => width)
      v(1:n, 1:w) = 0.2d0 * (u(1:n, 1:w) + u(:n-1, 1:w) + u(2:, 1:w) + u(1:n, :w-1) + u(1:n, 2:))
    end associate
  end subroutine
end program
