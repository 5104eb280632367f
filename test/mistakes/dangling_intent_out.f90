program dangling_intent_out
  real, allocatable, target :: a(:)
  real, pointer :: p(:)
  a = [1, 2]
  p => a
  call renew(a)
  print *, p(1)  ! mistake: target of p no longer
contains
  subroutine renew(b)
    real, allocatable, intent(out) :: b(:)
    b = [3, 4]
  end subroutine
end program
