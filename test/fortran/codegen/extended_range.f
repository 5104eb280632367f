C     A loop may be left and entered again.
      PROGRAM EXTEND
      N = 4
      K = 0
      DO 20 I = 1, N, N - 3
         GO TO 30
   10    K = K + 1
   20 CONTINUE
      IF (K .NE. 104) STOP 1
      STOP
   30 K = K + 10*I
      GO TO 10
      END
