program memory_leak
  call lose()
contains
  subroutine lose()
    real, pointer :: p(:)
    allocate (p(100))  ! mistake: Direct leak of 400 byte
    nullify (p)
  end subroutine
end program
