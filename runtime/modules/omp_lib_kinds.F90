module omp_lib_kinds
  implicit none
  include '../include/omp_lib_kinds.inc'
end module
