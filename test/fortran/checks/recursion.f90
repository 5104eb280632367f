! flags: -fcheck=recursion -std=legacy
! exit: 2
! stdout: twice is fine
! stderr: side is called again before it returns, but is not RECURSIVE
subroutine front(again)
  logical :: again
  if (.not. again) return
  call between()
entry side()
end subroutine

subroutine between()
  call side()
end subroutine

program recursion
  call front(.false.)
  call front(.false.)
  print *, 'twice is fine'
  call front(.true.)
end program
