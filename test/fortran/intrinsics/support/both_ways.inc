! Each macro works an expression out twice: in a block where CONSTANTS declares its operands as named
! constants, so that it must fold, and outside, where they are variables of the same names.
#define FOLDED(T, e, into) block; CONSTANTS; T, parameter :: folded(*) = [e]; integer, parameter :: known(*) = [kind(e), shape(e)]; into = folded; form = known; end block
#define SAME_FORM(e) call check(all(form == [kind(e), shape(e)]), #e)
#define WITHIN(units, e) FOLDED(complex(widest), e, numbers); SAME_FORM(e); call check_close(numbers, [cmplx(e, kind=widest)], real(units, widest), #e)
#define EXACT(e) WITHIN(0, e)
#define CLOSE(e) WITHIN(8 * epsilon(abs(e)), e)
#define TRUTH(e) FOLDED(logical, e, truths); SAME_FORM(e); call check(logical(all(truths .eqv. [e]), kind(.true.)), #e)
#define TEXT(e) FOLDED(character(len=*, kind=K), e, texts); SAME_FORM(e); call check(len(texts) == len(e) .and. all(texts == [e]), #e)
complex(widest), allocatable :: numbers(:)
logical, allocatable :: truths(:)
integer, allocatable :: form(:)
