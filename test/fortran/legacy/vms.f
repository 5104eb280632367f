! driver: flang
! The records of a module, OPTIONS, and INCLUDE with a switch.
      MODULE SHAPES
        STRUCTURE /POINT/
          INTEGER X, Y
        END STRUCTURE
        STRUCTURE /BOX/
          RECORD /POINT/ LOW, HIGH
        END STRUCTURE
        RECORD /BOX/ FRAME
      END

      OPTIONS /EXTEND_SOURCE /RECURSIVE
      INTEGER FUNCTION DEPTH(N)
      INTEGER KEPT(2)
      KEPT = N
      IF (N .GT. 0) CALL DEEPER(N - 1)
      DEPTH =                                                                KEPT(2)
      END

      OPTIONS /CHECK=ALL /I4   ! warning: /CHECK is ignored
      SUBROUTINE DEEPER(N)                                              SEQ00010
      INTEGER DEPTH
      IF (DEPTH(N) .NE. N) STOP 1
      END

      PROGRAM VMS
      USE SHAPES
      RECORD /BOX/ MINE
      INCLUDE 'support/ limits.inc /NOLIST'
      CALL DEEPER(LIMIT)
      FRAME.LOW.X = 3
      MINE.HIGH.Y = 1 + FRAME.LOW.X * 2
      IF (MINE%HIGH%Y .NE. 7) STOP 2
      END
