program first
end program
end   ! error: a file can hold only one main program
