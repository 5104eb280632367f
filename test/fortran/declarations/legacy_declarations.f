! Old programs size arrays by real constants, and give a constant its type before IMPLICIT.
      PROGRAM LEGACY
      PARAMETER (N = 7, SIZE = 3.5)
      IMPLICIT REAL (N)
! warning: is real, and is cut to an integer
      DIMENSION A(SIZE)
      STRUCTURE /PAIR/
        INTEGER FIRST, SECOND
      END STRUCTURE
      RECORD /PAIR/ PAIR, OTHER
      NHALF = N / 2
      IF (NHALF .NE. 3.0 .OR. UBOUND(A, 1) .NE. 3) STOP 1
      PAIR.SECOND = 4
      OTHER = PAIR
      IF (OTHER.SECOND .NE. 4) STOP 2
      END
