! An overlap within one element of an array, and a scalar quotient that no element needs.
program hidden_hazards
  implicit none
  type :: row
    integer :: cells(5)
  end type
  type(row) :: table(2)
  integer :: shares(4), total
  table = row([1, 2, 3, 4, 5])
  table(2)%cells(:) = table(2)%cells(5:1:-1)
  table(1)%cells(2:) = table(1)%cells(:4)
  if (any(table(2)%cells /= [5, 4, 3, 2, 1]) .or. any(table(1)%cells /= [1, 1, 2, 3, 4])) stop 1
  shares = 0
  total = 12
  call share(shares, count(shares > 0))
  shares(2:3) = 1
  call share(shares, count(shares > 0))
  if (any(shares /= [0, 7, 7, 0])) stop 2
contains
  subroutine share(a, takers)
    integer :: a(:), takers
    where (a > 0) a = a + total / takers
  end subroutine
end program
