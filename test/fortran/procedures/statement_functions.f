! A statement function's dummies are its own, and an intrinsic can be an actual argument.
      PROGRAM STMT
      INTRINSIC SQRT
      CHARACTER*3 PAD, T*2
      REAL A(2)
      PARAMETER (I = 2)
      SQ(X) = X * X + Y
      NEAR(X) = SQ(X) + 0.5
      PAD(T) = T
      A(I) = 1.5
      X = 10
      Y = 0.25
      IF (SQ(A(2)) .NE. 2.5 .OR. NEAR(2.0) .NE. 4 .OR. X .NE. 10) STOP 1
      IF (PAD('abcd') // '|' .NE. 'ab |') STOP 2
      IF (APPLY(SQRT, 16.0) .NE. 4) STOP 3
      END

      FUNCTION APPLY(F, X)
      APPLY = F(X)
      END
