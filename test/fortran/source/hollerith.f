      PROGRAM HOLLER
      CHARACTER*20 S
      INTEGER WORDS(3)
      DATA WORDS /4HA'!;, 2*4Hb "c/
      WRITE (S, 10) WORDS
   10 FORMAT (5HIt's!,1X2H; 3A4)
      IF (S .NE. 'It''s! ; A''!;b "cb "c') STOP 1
      END
