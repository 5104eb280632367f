! driver: flang
! Typeless constants take the type of their context, and integers mix with logical values.
      PROGRAM EXTEND
      INTEGER WORD, I, A(3)
      LOGICAL L
      REAL X
      DATA A /1, 2, 3/
      WORD = 4HABCD
      IF (WORD .NE. 4HABCD .OR. WORD .NE. TRANSFER('ABCD', 0)) STOP 1
      X = Z'3F800000'
      IF (X .NE. 1.0) STOP 2
      I = 12
      IF ((I .AND. 10) .NE. 8 .OR. (I .XOR. 10) .NE. 6) STOP 3
      L = .TRUE.
      IF (L .NE. .TRUE.) STOP 4
      IF (A(X + 1.5) .NE. 2) STOP 5
      END
