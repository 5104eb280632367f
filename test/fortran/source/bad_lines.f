      ! error: only a label
 1A   X = 1
      X = 1
   10+ + 2 ! error: must be blank
    0 X = 1 ! error: is not zero
      ! error: not closed by column 72
      S = 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'
      END
