! flags: -DSIZE=3 -DGONE -UGONE "-DTWICE(x)=2*(x)"
#include "support/checks.fh"
#include "support/checks.fh"
#define JOIN(a, b) a##b
#define TEXT(x) #x
#define SUM(first, ...) first + sum([__VA_ARGS__])
program macros
  integer :: JOIN(to, tal)  ! SIZE isn't touched here
#if defined(GONE) || SIZE * 2 != 6
  error stop 'wrong branch'
#elif __flang__ && !defined linux
  total = SUM(1, &
    ! a comment among the arguments
    SIZE, TWICE(4))
#endif
  CHECK(total == 12)
  CHECK(len('SIZE') == 4)
  CHECK(TEXT(a  "b") == 'a "b"')
  CHECK(__LINE__ == 19)
#line 100 "other.F90"
  CHECK(__LINE__ == 100 .and. __FILE__ == 'other.F90')
end
