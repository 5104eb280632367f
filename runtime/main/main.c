// The C main of a Fortran program.
#include "core/runtime.h"

void MAIN_(void);

JF_EXPORT int main(int argc, char **argv) {
  _jf_program_arguments(argc, (void *)argv);
  MAIN_();
  _jf_program_end();
}
