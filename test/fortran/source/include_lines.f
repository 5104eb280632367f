      PROGRAM INCLUD
      INCLUDE 'support/limits.inc'
      IF (LIMIT .NE. 12 .OR. LAST() .NE. 11) STOP 1
      END
      FUNCTION LAST()
      include "support/limits.inc" ! again
      LAST = LIMIT - 1
      END
