C     Entries share saved variables and code, but not their dummies.
      PROGRAM ENTRYS
      INTEGER TALLY, RESET
      DOUBLE PRECISION MEAN
      CHARACTER*4 WORD
      IF (RESET() .NE. 0) STOP 1
      IF (TALLY(3) .NE. 1) STOP 2
      IF (TALLY(6) .NE. 2) STOP 3
      IF (MEAN(2D0) .NE. 9D0) STOP 4
      CALL FIRST(WORD)
      IF (WORD .NE. 'AB') STOP 5
      CALL SECOND(K, WORD(2:))
      IF (WORD .NE. 'AAB' .OR. K .NE. 3) STOP 6
      END

      INTEGER FUNCTION RESET()
      INTEGER TALLY
      DOUBLE PRECISION MEAN, SCALE
      SAVE N, ISUM
      N = -1
      ISUM = 0
      GO TO 10
      ENTRY TALLY(ITEM)
      ISUM = ISUM + ITEM
   10 N = N + 1
      TALLY = N
      RETURN
      ENTRY MEAN(SCALE)
      MEAN = SCALE*ISUM/N
      END

      SUBROUTINE SECOND(K, TEXT)
      CHARACTER*(*) TEXT
      K = LEN(TEXT)
      ENTRY FIRST(TEXT)
      TEXT = 'AB'
      END
