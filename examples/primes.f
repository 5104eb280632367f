C     The sieve of Eratosthenes, in FORTRAN 77.
      PROGRAM PRIMES
      INTEGER LIMIT
      PARAMETER (LIMIT = 200)
      INTEGER FOUND(LIMIT), TOTAL, I, J
      LOGICAL STRUCK(LIMIT)
      DATA STRUCK /LIMIT*.FALSE./

      TOTAL = 0
      DO 20 I = 2, LIMIT
         IF (STRUCK(I)) GO TO 20
         TOTAL = TOTAL + 1
         FOUND(TOTAL) = I
         DO 10 J = I*I, LIMIT, I
            STRUCK(J) = .TRUE.
   10    CONTINUE
   20 CONTINUE

      WRITE (*, 30) TOTAL, LIMIT, (FOUND(I), I = 1, TOTAL)
   30 FORMAT ('There are', I3, ' primes up to', I4, ':' / (12I5))
      END
