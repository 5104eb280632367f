  print *, 1_1, 2_2, 3, 4_8, .true.
  print *, 1.0, 1e10, 1d0
  print *, (1.0, -2.0), (0.5, 0.25)
  print *, 'ab', 'cd', 5, 'ef'
  print *, (i, i=1, 7)
  print *
  write (*, *, delim='quote') 'a"b', 'c'
