! Values in DATA are converted as by assignment; BOZ and Hollerith give their bits.
      PROGRAM VALUES
      INTEGER BITS, TEXT(2), FEW(3)
      INTEGER*8 WIDE
      DOUBLE PRECISION D
      COMPLEX Z
      LOGICAL YES
      CHARACTER CODE, WORD*5, SEEN*8
      REAL OLD /1.5/
      COMMON /SET/ K(3), R
      DATA BITS, WIDE, ONE /Z'FFFFFFFE', O'17', Z'3F800000'/
      DATA TEXT /4HABCD, 2HEF/, WORD /3HXYZ/, CODE /65/
      DATA I, D, Z, YES /2.9, 3, -4, .TRUE./
! warning: too few values
      DATA FEW /1, 2/
      IF (BITS .NE. -2 .OR. WIDE .NE. 15 .OR. ONE .NE. 1.0) STOP 1
      WRITE (SEEN, '(2A4)') TEXT
      IF (SEEN .NE. 'ABCDEF' .OR. WORD .NE. 'XYZ') STOP 2
      IF (I .NE. 2 .OR. D .NE. 3 .OR. Z .NE. (-4.0, 0.0)) STOP 3
      IF (.NOT. YES .OR. CODE .NE. 'A' .OR. OLD .NE. 1.5) STOP 4
      IF (FEW(2) .NE. 2) STOP 5
      IF (K(1) .NE. 1 .OR. K(3) .NE. 30 .OR. R .NE. 0.5) STOP 6
      END

      BLOCK DATA
      COMMON /SET/ K(3), R
      EQUIVALENCE (K(3), LAST)
      DATA K(1), LAST, R /1, 30, 0.5/
      END
