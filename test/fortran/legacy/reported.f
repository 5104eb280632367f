! flags: -Mstandard
! Each extension is reported.
      PROGRAM OLD
      STRUCTURE /S/                     ! warning: STRUCTURE is
        INTEGER N /1/                   ! warning: between slashes
      END STRUCTURE
      RECORD /S/ R                      ! warning: RECORD is
      POINTER (P, X)                    ! warning: Cray pointer
      STATIC K                          ! warning: STATIC is
      K$ = R%N                          ! warning: '$' in a name
      K = 4HABCD                        ! warning: Hollerith
      TYPE *, R%N                       ! warning: TYPE as PRINT
      IF (R%N .NE. 1) STOP 1
      END
