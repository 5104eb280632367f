      N = 1
!DIR$ FREE
call bump(n); if (n /= &
  2) stop 1
!DIR$ FIXED
C     Fixed form again.
      END
      SUBROUTINE BUMP(N)
      N = N + 1
      END
