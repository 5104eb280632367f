! flags: -O2 -g0
! The main program keeps the descriptor of an array of numbers in its frame.
! ir-not: ^@main_allocatables\.plain =
! ir: ^@main_allocatables\.pointed_at =
! ir: inaccessiblemem: readwrite
program main_allocatables
  implicit none
  real, allocatable :: plain(:)
  real, allocatable, target :: pointed_at(:)
  namelist /both/ plain, pointed_at
  character(80) :: text
  if (allocated(plain)) error stop 1
  allocate (plain(2), pointed_at(1))
  text = '&both plain = 1, 2, pointed_at = 3 /'
  read (text, nml=both)
  plain = [plain, pointed_at]
  if (any(plain /= [1, 2, 3])) error stop 2
  deallocate (plain)
end program
