! A repeat count costs one run, however large, and zeros cost nothing in the object.
! ir: @data_runs\.zeros = .*zeroinitializer
program data_runs
  integer :: zeros(5000, 10000), ones(1000, 100), i, j
  data zeros /50000000*0/
  data ((ones(i, j), i = 1, 1000), j = 1, 100) /99999*1, 2/
  if (zeros(5000, 10000) /= 0 .or. sum(ones) /= 100001) stop 1
end program
