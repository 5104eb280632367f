project('shapes', 'c', 'fortran')

shapes = static_library('shapes', 'shapes.f90', 'scaled.F', 'twice.c')
executable('report', 'report.f90', link_with: shapes, link_language: 'fortran')
executable('linked_by_cc', 'report.f90', link_with: shapes)
