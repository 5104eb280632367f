program random_streams
  implicit none
  real(8) :: drawn[*], before
  integer :: kind
  logical :: repeatable, distinct
  do kind = 0, 3
    repeatable = btest(kind, 0)
    distinct = btest(kind, 1)
    call random_init(repeatable, distinct)
    call random_number(before)
    call random_init(repeatable, distinct)
    call random_number(drawn)
    if ((drawn == before) .neqv. repeatable) error stop 1
    sync all
    if (this_image() > 1 .and. ((drawn /= drawn[1]) .neqv. distinct)) error stop 2
    sync all
  end do
end program
