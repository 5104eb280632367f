! stdout: got 12 and AB
      PROGRAM OLD
      INTEGER BUF(3), FORM(3), LABEL, N, LEFT
      CHARACTER*12 S
      CHARACTER*2 T
      LOGICAL THERE
      DATA FORM /4H(I3,, 4H2HOK, 4H)   /
      ENCODE (10, 10, BUF) 123, 4.5
   10 FORMAT (I4, F6.2)
      DECODE (10, '(I5, F5.0)', BUF) N, X
      IF (N .NE. 123 .OR. X .NE. 4.5) STOP 1
      WRITE (S, FORM) 7
      IF (S .NE. '  7OK') STOP 2
      CALL PASSED(FORM, S)
      IF (S .NE. '  8OK') STOP 3
      WRITE (S, 6H(2HHI))
      IF (S .NE. 'HI') STOP 4
      ASSIGN 20 TO LABEL
      WRITE (S, LABEL) 5
   20 FORMAT (3HA'B, X, I2)
      IF (S .NE. 'A''B  5') STOP 5
      WRITE (S, '(I)') 9
      IF (S .NE. '           9') STOP 6
      WRITE (S, '(3A4)') BUF(1), 4HTEXT
      IF (S .NE. ' 123TEXT') STOP 7
      ACCEPT 30, N, LEFT, T
   30 FORMAT (I2, Q, A)
      IF (LEFT .NE. 2) STOP 8
      TYPE 40, N
   40 FORMAT ('got ', I2, $)
      TYPE '(2A)', ' and ', T
      OPEN (1, NAME='f', TYPE='NEW', RECORDSIZE=20, SHARED)
      CLOSE (1)
      OPEN (1, FILE='f', READONLY)
      WRITE (1, *, IOSTAT=N) 1
      IF (N .NE. 204) STOP 9
      CLOSE (1, DISP='DELETE')
      INQUIRE (FILE='f', EXIST=THERE)
      IF (THERE) STOP 10
      END

      SUBROUTINE PASSED(FORM, S)
      INTEGER FORM(*)
      CHARACTER*(*) S
      WRITE (S, FORM) 8
      END
