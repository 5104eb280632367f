C     Café, saved by a DOS editor
      N = 1
     & + 1

      IF (N .NE. 2) STOP 1
      END
