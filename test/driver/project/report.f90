program report
  use shapes
  implicit none
  double precision, external :: scaled
  print '(2(a, f5.1))', 'area = ', area(3d0, 4d0), ', scaled = ', scaled(area(3d0, 4d0))
end program
