program parts_of_arrays_with_lengths
  implicit none
  type :: row(n)
    integer, len :: n
    real :: cells(n)
    character(n) :: label
  end type
  type(row(2)) :: table(4)
  type(row(:)), allocatable :: some(:)
  integer :: i

  table = [(row(2)([i, -i], 'ab'), i = 1, 4)]
  associate (first => table%cells(1), labels => table(2:)%label)
    first(2) = 20
    if (table(2)%cells(1) /= 20) error stop 1
    table(3)%cells(1) = 30
    first = first(4:1:-1)
    if (any(table%cells(1) /= [4, 30, 20, 1]) .or. size(first) /= 4) error stop 2
    associate (ends => first(::3))
      call double(ends)
    end associate
    labels(1)(2:) = 'z'
    if (table(2)%label /= 'az' .or. len(labels) /= 2 .or. sum(first) /= 60) error stop 3
  end associate

  call random_number(table%cells(2))
  if (any(table%cells(2) < 0) .or. table(1)%cells(1) /= 8) error stop 4

  some = pack(table, table%cells(1) < 0)
  if (some%n /= 2 .or. length_of(cshift(pack(some, .true.), 1)) /= 2) error stop 5
  if (length_of((some)) /= 2 .or. length_of([row(i) ::]) /= i .or. length_of(nothing(3)) /= 3) error stop 6
contains
  subroutine double(x)
    real, intent(inout) :: x(:)
    x = 2*x
  end subroutine
  integer function length_of(rows)
    type(row(*)), intent(in) :: rows(:)
    length_of = rows%n
  end function
  function nothing(n)
    integer, intent(in) :: n
    type(row(n)) :: nothing(n - 3)
  end function
end program
