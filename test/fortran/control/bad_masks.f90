subroutine masks(a, b, x)
  interface assignment(=)
    pure subroutine from_text(a, text)
      real, intent(inout) :: a(:)
      character(*), intent(in) :: text
    end subroutine
  end interface
  real :: a(4), b(5), x
  where (x > 0) a = 0      ! error: must be a logical array
  where (a > 0) x = 0      ! error: must be to an array
  where (a > 0) b = 0      ! error: do not conform
  where (a > 0)
    a = 'text'             ! error: must be elemental
  elsewhere (b > 0)        ! error: do not conform
  end where
  forall (i = 1:2, i = 1:2) a(i) = 0  ! error: named twice
  forall (i = 1:2, j = 1:i) a(i) = 0  ! error: cannot depend on its index 'i'
  forall (x = 1:2) a = 0   ! error: must be an integer
  forall (i = 1:4) a(i) = f(i)  ! error: is not pure
end subroutine
