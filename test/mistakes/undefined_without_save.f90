program undefined_without_save
  call tick(.true.)
  call tick(.false.)
contains
  subroutine tick(first)
    logical, intent(in) :: first
    integer :: calls
    if (first) calls = 0
    calls = calls + 1  ! mistake: calls is used before
  end subroutine
end program
