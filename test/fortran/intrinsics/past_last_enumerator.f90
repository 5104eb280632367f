! exit: 2
! stdout: 2
! stderr: NEXT of the last enumerator
program past_last_enumerator
  enumeration type :: side
    enumerator :: left, right
  end enumeration type
  type(side) :: s
  s = next(previous(right))
  print '(i0)', s
  s = next(s)
end program
