  print *, 1_1, 2_2, 3, 4_8, .true.
  print *, 1.0, 1e10, 1d0
  print *, (1.0, -2.0), (0.5, 0.25)
  print *, 'ab', 'cd', 5, 'ef'
  print *, (i, i=1, 7)
  print *
  write (*, *, delim='quote') 'a"b', 'c'
  print *, -huge(1_1), -huge(1_2), -huge(1), -huge(1_8), -huge(1_16)
  print *, -0.0, 0.1, 0.09, -123456789.0, 1e9, huge(1.0)
  print *, 0.1d0, -1d16, 1d17, 1d-300
  print *, (1e-9, -1e9), (0.5d0, 1d100)
  print *, transfer([int(z'7F800000'), -8388608, int(z'7FC00000')], [1.0])
  print *, transfer([int(z'7F800000'), int(z'7FC00000')], (0.0, 0.0))
  print *, '', 1, '', .false., 'x'
  write (*, *, sign='plus', decimal='comma') 1, 2.5, (1.5, -1.0)
  write (*, *, round='up') 0.1, 1e-10
  write (*, '(a)', advance='no') 'so far'
  print *, 'then', 1
