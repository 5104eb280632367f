! Uses all that the runtime keeps for a thread or a process.
subroutine work(number) bind(c)
  integer, value :: number
  character(:), allocatable :: text
  real :: x, samples(1000 + number)
  allocate (character(40) :: text)
  call random_number(samples)
  x = samples(1)
  write (text, '(f8.3)') x
  call apply(note)
contains
  subroutine note()
    write (10 + number, '(i0)') number
  end subroutine
end subroutine

subroutine format_only(number) bind(c)
  integer, value :: number
  character(:), allocatable :: text
  write (text, '(i0)') number
end subroutine

subroutine apply(action)
  external action
  call action()
end subroutine

subroutine take_signal(number) bind(c)
  integer, value :: number
  integer, external :: signal
  external handler
  if (signal(number, handler, -1) /= 0) error stop 1
end subroutine

subroutine handler()
end subroutine
