#define TERMS 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10 + 11 + 12 + 13 + 14 + 15
#define LARGER(a, b) MAX(a, b)
#define X 5
C     The expansion isn't cut at column 72, and column 6 is no macro.
      N = TERMS + TERMS
     X  + X
      IF (N .NE. 245) STOP 1
      N = LARGER(1,
     &           X)
      IF (N .NE. 5) STOP 2
      END
