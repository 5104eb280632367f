subroutine partner(n)
  call across_files(n)
end subroutine
