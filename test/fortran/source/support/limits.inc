      INTEGER LIMIT
      INCLUDE 'value.inc'
