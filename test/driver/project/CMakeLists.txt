cmake_minimum_required(VERSION 3.18)
project(shapes C Fortran)

include(FortranCInterface)
FortranCInterface_VERIFY()
FortranCInterface_HEADER(mangling.h)

add_library(shapes SHARED shapes.f90 scaled.F twice.c)
add_executable(report report.f90)
add_executable(from_c from_c.c)
target_link_libraries(report shapes)
target_link_libraries(from_c shapes)
