! Keywords are names too, and blanks mean nothing in fixed form.
      PROGRAM WORDS
      INTEGER IF(2), THEN, END, REAL, GOTO 10, E1, CALL, FORMAT(1)
      REAL*8 D1
      DOUBLE PRE CISION DO 20 I
      IF (1) = 3
      IF (IF (1) .EQ. 3) THEN = 4
      END = 5
      REAL = 6
      GO TO 10 = 7
      CALL = 0
    5 FORMAT (1) = 8
      DO 20 I = 1.5
      D1 = 1 0 . 2 5 D 0
      DO 20 E1 = 1, 3
      DO 20, J = 1, 2
   20 CALL = CALL + E1
      IF (THEN + END + REAL + GOTO10 + FORMAT(1) .NE. 30) STOP 1
      IF (DO20I .NE. 1.5 .OR. D1 .NE. 10.25) STOP 2
      IF (CALL - 12) 30, 40, 30
   30 S T O P 3
   40 E N D
