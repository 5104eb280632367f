C     Calls C, and is called from it.
      DOUBLE PRECISION FUNCTION SCALED(X)
      DOUBLE PRECISION X, TWICE
      CHARACTER*8 TEXT
#ifdef __JFLANG__
      WRITE (TEXT, '(F8.1)') TWICE(X)
#endif
      READ (TEXT, *) SCALED
      END
