options /noi4   ! error: not implemented
subroutine extensions
  pointer (p, fixed(3)), (q, open(:))
  ncharacter :: name
  allocate (fixed(4))   ! error: takes one bound for each colon
  allocate (open)   ! error: takes one bound for each colon
  print *, name   ! error: not implemented
end
