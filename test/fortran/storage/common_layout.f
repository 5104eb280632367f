! Units see one COMMON block under different names and types, and EQUIVALENCE may lengthen it.
      PROGRAM LAYOUT
      INTEGER A(2), B, LONG(6), TAIL
      CHARACTER*3 WORD, REST
      COMMON /NUMS/ A /TEXT/ WORD // X
      COMMON /NUMS/ B, /TEXT/ REST
      EQUIVALENCE (LONG(1), A(2)), (TAIL, LONG(6))
      CALL FILL
      IF (A(1) .NE. 1 .OR. A(2) .NE. 2 .OR. B .NE. 3) STOP 1
      IF (LONG(2) .NE. 3 .OR. TAIL .NE. 7) STOP 2
      IF (WORD .NE. 'abc' .OR. REST .NE. 'def') STOP 3
      IF (X .NE. 2.5) STOP 4
      END

      SUBROUTINE FILL
      CHARACTER*6 LINE
      COMMON /NUMS/ N(7) /TEXT/ LINE
      COMMON Y
      DO 10 I = 1, 7
   10 N(I) = I
      LINE = 'abcdef'
      Y = 2.5
      END
