! flags: -Mdlines
      N = 1
D     N = N
d    & + 1
      IF (N .NE. 2) STOP 1
      END
