module store
  integer :: inner = 1
end module

module groups
  use store, only: outer => inner
  namelist /group/ outer
end module

program renamed_namelist_object
  use groups, only: group, third => outer
  character(20) :: text = '&group outer=2 /'
  read (text, group)
  if (third /= 2) error stop 1
end program
