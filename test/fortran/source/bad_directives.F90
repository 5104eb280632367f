#warning careful   ! warning: #warning careful
#frobnicate   ! error: is not a preprocessor directive
#define   ! error: needs the name of a macro
#define broken(a,   ! error: the parameter list of macro 'broken' is malformed
#define pasted ## a   ! error: may not start or end macro
#define twice 1
#define twice 2   ! warning: is redefined
#include nothing   ! error: needs a file name in quotes
#line first   ! error: needs a line number
! error: is malformed
#if 1 +
#else
#else   ! error: follows #else
#endif
! error: divides by zero
#if 1 / 0
#endif
! error: has no #endif
#if 1
#define one(a) a
! error: are not closed ! error: is malformed
#if one(1
#endif
end
! error: the C comment is not closed
#define open /* and so on
