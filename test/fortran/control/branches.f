! Every old way to jump, and labels on the statements that close constructs.
      PROGRAM JUMPS
      N = 0
      DO 40 I = 0, 4
         GO TO (10, 20, 10), I
         N = N + 1
         GO TO 40
   10    N = N + 10
         GO TO 40
   20    N = N + 100
   40 CONTINUE
      IF (N .NE. 122 .OR. I .NE. 5) STOP 1
      IF (-0.5) 50, 90, 90
   50 IF (N - 122) 90, 51, 90
   51 ASSIGN 60 TO K
      GO TO K, (90, 60, 60)
      STOP 2
   60 ASSIGN 61 TO K
      GO TO K
      STOP 3
   61 N = 0
      DO 70 I = 1, 3
      DO 70 J = 1, 3
         IF (J .EQ. 2) GO TO 70
         N = N + 1
   70 N = N + 10
      IF (N .NE. 96) STOP 4
      IF (N .GT. 0) THEN
         GO TO 71
      ELSE
         STOP 5
   71 END IF
      N = 0
      DO 72 X = 0.0, 1.0, 0.25
   72 N = N + 1
      IF (N .NE. 5) STOP 6
      CALL PICK(2, *90, *80)
      STOP 7
   80 CALL PICK(3, *90, *90)
      GO TO 99
   90 STOP 8
   99 END

      SUBROUTINE PICK(I, *, *)
      RETURN I
      END
