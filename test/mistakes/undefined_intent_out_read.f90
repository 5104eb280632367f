program undefined_intent_out_read
  integer :: n
  n = 5
  call bump(n)
contains
  subroutine bump(count)
    integer, intent(out) :: count
    count = count + 1  ! mistake: count is used before
  end subroutine
end program
