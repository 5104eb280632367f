program missing
  use nowhere   ! error: cannot find 'nowhere.mod', the file of module 'nowhere'; looked in
end program
