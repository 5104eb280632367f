C     Blanks mean nothing, and nor does what follows column 72.
      PRO GRAM COL UMNS                                                 00000010
      CHARACTER*80 S
      REAL*8 HALF
      INTEGER TOTAL, H
      HALF = 0 . 5 D0
      TO TAL = 0
      DO 1 0 H = 1,
*     A comment may stand between continuation lines.

     !  4
  1 0 TOTAL = TOTAL + H ! a trailing comment
      DO 20 H = 1.5
      IF (TOTAL .NE. 10 .OR. DO20H .NE. 1.5) STOP 1; H = 7
     0IF (H .NE. 7 .OR. HALF .NE. 0.5D0) STOP 2
      S = 'a!;
     &b'
      IF (INDEX(S, 'b') .NE. 62 .OR. S(1:4) .NE. 'a!; ') STOP 3
D     STOP 4
	H = 1
	1 + 2
30	IF (H .NE. 3) STOP 5
      E N D
