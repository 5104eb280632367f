! Measures a Shell sort of records, and sections of their components.
program records_sorted
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 190
  type record
    real(dp) :: key, position(3)
    integer :: id
    character(12) :: tag
  end type
  type(record) :: a(5000), held
  real(dp) :: s
  integer :: r, i, j, gap
  s = 0
  do r = 1, nrep
    a = [(record(mod(7919*i + r, 5003), i, i, 'tag'), i = 1, 5000)]
    gap = 1093
    do while (gap > 0)
      do i = gap + 1, 5000
        held = a(i)
        j = i
        do while (j > gap)
          if (a(j - gap)%key <= held%key) exit
          a(j) = a(j - gap)
          j = j - gap
        end do
        a(j) = held
      end do
      gap = gap/3
    end do
    s = s + sum(a(:100)%position(2)) + maxloc(a%id, 1)
  end do
  print '(es16.8)', s
end program
