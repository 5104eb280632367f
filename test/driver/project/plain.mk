report: report.o shapes.o scaled.o twice.o
	$(FC) -o $@ $^

report.o: shapes.o

%.o: %.f90
	$(FC) -c $<
