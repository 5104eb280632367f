! flags: -DANSWER=42
program compiler_inquiries
  use, intrinsic :: iso_fortran_env, only: compiler_options, compiler_version
  implicit none
  character(*), parameter :: version = compiler_version(), options = compiler_options()
  if (version(:7) /= 'JFlang ') stop 1
  if (index(options, '-DANSWER=42') == 0 .or. index(options, 'compiler_inquiries') /= 0) stop 2
end program
