program unknown
  use, intrinsic :: base   ! error: there is no intrinsic module 'base'
end program
