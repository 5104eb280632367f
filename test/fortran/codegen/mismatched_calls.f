C     One external, even one defined here, takes different argument lists.
      PROGRAM CALLS
      INTEGER IWORK(2)
      REAL WORK(2)
      EQUIVALENCE (IWORK, WORK)
      K = 0
      CALL ADD(K, 0)
      CALL ADD(K, 1, 5)
      CALL ADD(K, 2, 5, 7)
      CALL ADD(K, 1, 100, 'SPARE', 2.0)
      IF (K .NE. 117) STOP 1
      WORK(1) = 1.0
      CALL ADD(WORK, 1, 8388608)
      IF (WORK(1) .NE. 2.0) STOP 2
      END

      SUBROUTINE ADD(K, N, I, J)
      IF (N .GE. 1) K = K + I
      IF (N .GE. 2) K = K + J
      END
