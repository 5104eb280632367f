module shapes
  implicit none
contains
  double precision function area(width, height)
    double precision, intent(in) :: width, height
    area = width * height
  end function
end module
