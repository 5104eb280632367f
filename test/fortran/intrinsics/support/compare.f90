! Compares a folded value with the same expression worked out at run time.
module compare
  implicit none
  integer, parameter :: widest = selected_real_kind(30)
contains
  subroutine check(holds, text)
    logical, intent(in) :: holds
    character(*), intent(in) :: text
    if (holds) return
    print *, 'wrong: ', text
    error stop 1
  end subroutine

  subroutine check_close(folded, computed, tolerance, text)
    complex(widest), intent(in) :: folded(:), computed(:)
    real(widest), intent(in) :: tolerance
    character(*), intent(in) :: text
    call check(size(folded) == size(computed), text)
    if (all(abs(folded - computed) <= tolerance * abs(folded))) return
    print *, folded, computed
    call check(.false., text)
  end subroutine
end module
