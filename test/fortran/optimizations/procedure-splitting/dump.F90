! flags: -fenable=procedure-splitting -Minfo=procedure-splitting
! action: compile
! dump: procedure-splitting
! shows: name=fires_( |.piece[12] )
#include "support/repeat.h"
subroutine fires(k)  ! remark: procedure-splitting:
  THOUSAND(k = 3*k*k + k/5 + 1)
end subroutine

subroutine spared(k)  ! no-remark: procedure-splitting:
  HUNDRED(k = 3*k*k + 1)
end subroutine
