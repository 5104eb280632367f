! flags: -Wall
! action: compile
! warning: the line is cut at column 72
      print *, 1                                                        , 2
      print *, 3                                                        ! a comment
      end
