! driver: flang
! error: has no statement to continue
     +i = 1
! error: since a backslash escapes its delimiter
      print *, 'c:\'
      end
