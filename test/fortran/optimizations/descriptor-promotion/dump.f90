! flags: -fenable=descriptor-promotion -Minfo=descriptor-promotion
! action: compile
! dump: descriptor-promotion
! shows: name=\S*(promoted|pointed_at|saved)
program fires
  real, allocatable :: promoted(:)  ! remark: descriptor-promotion:
  real, allocatable, target :: pointed_at(:)  ! no-remark: descriptor-promotion:
  real, allocatable, save :: saved(:)  ! no-remark: descriptor-promotion:
  allocate(promoted(1), pointed_at(1), saved(1))
end program
