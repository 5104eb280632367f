! flags: -Wimplicit-interface -Wimplicit-procedure -Wuse-without-only
! action: compile
subroutine calls(x)
  use iso_c_binding   ! warning: this USE of 'iso_c_binding' has no ONLY
  external declared
  call declared(sin(x))   ! warning: 'declared' is called without an explicit interface
  ! warning: 'unknown' has neither an interface nor the EXTERNAL attribute
  call unknown   ! warning: 'unknown' is called without
  call inner
contains
  subroutine inner
  end subroutine
end subroutine
