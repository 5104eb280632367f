/* A header that C and Fortran share.
 * It's read once. */
#ifndef CHECKS_H
#define CHECKS_H
#define CHECK(test) \
  if (.not.(test)) error stop #test
#endif
