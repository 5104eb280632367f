! driver: flang
! The records of a module, OPTIONS, NCHARACTER, and INCLUDE with a switch.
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
      NCHARACTER WORD*4
      INTEGER*2 CODES(4)
      EQUIVALENCE (WORD, CODES)
      INCLUDE 'support/ limits.inc /NOLIST'
      CALL DEEPER(LIMIT)
      FRAME.LOW.X = 3
      MINE.HIGH.Y = 1 + FRAME.LOW.X * 2
      IF (MINE%HIGH%Y .NE. 7) STOP 2
      WORD = NC'a\260\241' // NCHAR(300)
      IF (NLEN(WORD) .NE. 4 .OR. LEN_TRIM(WORD) .NE. 3) STOP 3
      IF (ICHAR(WORD(2:2)) .NE. 45217 .OR. CODES(3) .NE. 300) STOP 4
      IF (ICHAR(WORD(4:4)) .NE. 41377) STOP 5
      IF (NINDEX(WORD, NCHAR(300)) .NE. 3) STOP 6
      IF (WORD .NE. WORD(:3) .OR. WORD .GE. NC'b') STOP 7
      END
