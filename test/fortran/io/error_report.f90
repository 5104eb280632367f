! exit: 2
! stdout: before
! stderr: FIO-F-231/formatted read/unit=10/Bad value '1x' for an item of type INTEGER.
! stderr: File name = 'a.dat',    formatted, sequential access   record = 2
! stderr: error_report.f90, at line number 12
program error_report
  open (10, file='a.dat')
  write (10, '(a)') '11', '1x'
  rewind 10
  print *, 'before'
10 continue
  read (10, '(i2)', end=20) i
  go to 10
20 end program
