lib_LTLIBRARIES = libshapes.la
libshapes_la_SOURCES = shapes.f90 scaled.F twice.c

bin_PROGRAMS = report from_c
report_SOURCES = report.f90
from_c_SOURCES = from_c.c
LDADD = libshapes.la

report.o: shapes.lo
