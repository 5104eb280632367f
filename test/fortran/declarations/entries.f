! Entries share dummies, and results of different types.
      PROGRAM ENTRS
      LOGICAL ISODD
      IF (HALF(5) .NE. 2.5) STOP 1
      IF (IHALF(5) .NE. 2) STOP 2
      IF (.NOT. ISODD(5)) STOP 3
      IF (THIRD(6) .NE. 2.0) STOP 4
      END

      FUNCTION HALF(N)
      LOGICAL ISODD
      HALF = N / 2.0
      RETURN
      ENTRY IHALF(N)
      IHALF = N / 2
      RETURN
      ENTRY ISODD(M)
      ISODD = MOD(M, 2) .EQ. 1
      RETURN
      ENTRY THIRD(N)
      HALF = N / 3.0
      END
