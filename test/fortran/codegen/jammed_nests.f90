! flags: -O3
! Each nest is compared with a copy that a VOLATILE index keeps as it is written.
! The values are small whole numbers, so that every order of rounding agrees.
program jammed_nests
  implicit none
  integer :: m, n, shift
  real(8), target :: a(24,24), b(24,24)
  real(8) :: x(24), y(24), z(24)

  do m = 7, 21, 7
    do n = 0, 13
      call column_updates()
      call totals()
      call rotations()
      call reflections()
      call recurrences()
      do shift = -3, 3
        call overlapping_pointers()
      end do
      call short_leading_dimension(a, b, 5)
      call short_leading_dimension(a, b, 24)
    end do
  end do

contains

  subroutine reset()
    integer :: i
    a = reshape([(mod(7*i, 5) - 2, i = 1, size(a))], shape(a))
    b = a
    x = [(mod(i, 7) - 3, i = 1, size(x))]
    y = 1
    z = 1
  end subroutine

  subroutine compare(code)
    integer, intent(in) :: code
    if (any(a /= b) .or. any(y /= z)) error stop code
    call reset()
  end subroutine

  subroutine column_updates()
    integer :: i, j
    integer, volatile :: v
    real(8) :: t, u
    call reset()
    t = 9; u = 9; i = 0
    do j = 1, n
      if (x(j) /= 0) then
        t = 2*x(j)
        do i = 1, m
          y(i) = y(i) + t*a(i,j)
        end do
      end if
    end do
    do v = 1, n
      if (x(v) /= 0) u = 2*x(v)
      z(:m) = z(:m) + 2*x(v)*b(:m,v)
    end do
    if (j /= n + 1 .or. t /= u .or. i /= merge(m + 1, 0, n > 0)) error stop 1
    call compare(2)

    ! The updated column is one of those that are read.
    do j = n, 1, -1
      do i = 1, m
        a(i,6) = a(i,6) - a(i,j)*a(2,j)
      end do
    end do
    do v = n, 1, -1
      do i = 1, m
        b(i,6) = b(i,6) - b(i,v)*b(2,v)
      end do
    end do
    call compare(3)

    ! The factor comes from the updated column.
    do j = 1, n
      t = y(j)
      do i = 1, m
        y(i) = y(i) + t*a(i,j)
      end do
    end do
    do v = 1, n
      z(:m) = z(:m) + z(v)*b(:m,v)
    end do
    call compare(4)
  end subroutine

  subroutine totals()
    integer :: i, j
    integer, volatile :: v
    real(8) :: s, whole, check
    whole = 0; check = 0
    do j = 1, n
      s = j
      do i = 1, m
        s = s + a(i,j)*x(i)
      end do
      if (s > 0) y(j) = s
      whole = 2*whole + s
    end do
    do v = 1, n
      s = v + dot_product(b(:m,v), x(:m))
      if (s > 0) z(v) = s
      check = 2*check + s
    end do
    if (whole /= check) error stop 5
    call compare(6)

    ! Each total reads those before it.
    do j = 1, n
      s = 0
      do i = 1, m
        s = s + a(i,j)*y(i)
      end do
      y(j) = s
    end do
    do v = 1, n
      z(v) = dot_product(b(:m,v), z(:m))
    end do
    call compare(7)
  end subroutine

  subroutine rotations()
    integer :: i, j
    integer, volatile :: v
    real(8) :: t
    do j = n, 1, -1
      do i = 1, m
        t = a(i,j+1)
        a(i,j+1) = t - x(j)*a(i,j)
        a(i,j) = x(j)*t + a(i,j)
      end do
    end do
    do v = n, 1, -1
      do i = 1, m
        t = b(i,v+1)
        b(i,v+1) = t - x(v)*b(i,v)
        b(i,v) = x(v)*t + b(i,v)
      end do
    end do
    call compare(8)
  end subroutine

  subroutine reflections()
    integer :: i, j
    integer, volatile :: v
    real(8) :: s
    do j = 2, n
      s = 0
      do i = 1, m
        s = s + a(i,1)*a(i,j)
      end do
      do i = 1, m
        a(i,j) = a(i,j) - s*a(i,1)
      end do
    end do
    do v = 2, n
      b(:m,v) = b(:m,v) - dot_product(b(:m,1), b(:m,v))*b(:m,1)
    end do
    call compare(9)
  end subroutine

  subroutine recurrences()
    integer :: i, j
    integer, volatile :: v
    do j = 1, n
      do i = 1, m
        a(i,j+1) = a(i,j) + a(i+1,j)
      end do
    end do
    do v = 1, n
      b(:m,v+1) = b(:m,v) + b(2:m+1,v)
    end do
    call compare(10)
    do j = 1, n
      do i = 1, m
        y(i) = y(i) + y(i+1) + x(j)
      end do
    end do
    do v = 1, n
      z(:m) = z(:m) + z(2:m+1) + x(v)
    end do
    call compare(11)
  end subroutine

  subroutine overlapping_pointers()
    real(8), pointer :: column(:), matrix(:,:)
    integer :: i, j
    integer, volatile :: v
    column => a(max(1, shift):, 12 + shift)
    matrix => a(2:, :)
    do j = 1, n
      do i = 1, m
        column(i) = column(i) + matrix(i,j)
      end do
    end do
    do v = 1, n
      do i = 1, m
        b(max(1, shift)+i-1, 12+shift) = b(max(1, shift)+i-1, 12+shift) + b(i+1,v)
      end do
    end do
    call compare(12)
  end subroutine

  ! Old programs run past the end of a column into the next.
  subroutine short_leading_dimension(p, q, lead)
    integer, intent(in) :: lead
    real(8), target :: p(lead,*), q(lead,*)
    integer :: i, j
    integer, volatile :: v
    do j = 1, n
      do i = 1, m
        p(i,j+1) = p(i,j+1) + p(i,j)
      end do
    end do
    do v = 1, n
      do i = 1, m
        q(i,v+1) = q(i,v+1) + q(i,v)
      end do
    end do
    call compare(13)
  end subroutine
end program
