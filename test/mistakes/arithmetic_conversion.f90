program arithmetic_conversion
  real :: seconds = 1e10
  print *, nint(seconds)  ! mistake: conversion of seconds
end program
