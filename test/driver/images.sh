# shellcheck shell=bash
# Programs of several images, and MPI programs. The ranks talk through shared memory only.
# shellcheck disable=SC2154

export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_mpi_yield_when_idle=1 OMPI_MCA_pml=ob1

# With the MPI that comes first in PATH.
ranks() {
  case $(mpirun --version) in
  *'(Open MPI) 4.'*) set -- --oversubscribe --mca btl self,vader --mca oob_tcp_if_include lo \
    --mca odls_base_sigkill_timeout 0 -n "$@" ;;
  *'(Open MPI) '*) set -- --oversubscribe --mca btl self,sm -n "$@" ;;
  *) set -- -hosts 127.0.0.1 -launcher fork -n "$@" ;;
  esac
  timeout 60 mpirun "$@" </dev/null
}

test_modules_of_the_installed_mpi() {
  flang-mpi -o 'my mpi'
  PATH="$PWD/my mpi/bin:$PATH"
  mpijflang -O2 "$tests/mpi/handles.f90"
  ranks 2 ./a.out | has 'handles work'
  [ -z "$(mpiflang -O2 -c "$tests/mpi/integers.f90" 2>&1)" ]
  mpiflang integers.o
  ranks 2 ./a.out | has 'integers work'
  unit 'use mpi_f08' 'call mpi_barrier(mpi_integer)'
  fails mpijflang -c p.f90 | has 'mpi_barrier'
  mpijflang -show | has 'jflang -I.*-lflangmpimod'
  OMPI_MCA_ess_singleton_isolated=1 OMPI_MCA_btl=self flang --doctor | has '^ok +MPI-mod'
}

test_modules_without_an_mpi() {
  unit 'use mpi'
  echo other | gzip >mpi.mod
  fails jflang -c p.f90 | has 'from gfortran; run flang-mpi'
  fails flang-mpi -o out absent | has "there is no 'absent'"
  write other '#!/bin/sh' "echo ifort -I$PWD"
  chmod +x other
  fails flang-mpi -o out ./other | has 'holds mpi_f08.mod'
}

# FortranTest runs the same programs on one image.
test_coarray_tests_on_four_images() {
  local source
  for source in "$tests"/../fortran/coarrays/*.f90; do
    if ! grep -qE '! (error|exit):' "$source"; then
      jflang -O2 -fcoarray=mpi "$source"
      ranks 4 ./a.out
    fi
  done
}

test_heat_examples_agree() {
  local examples=$tests/../../examples count
  jflang "$examples/heat.f90" -o serial
  jflang -fcoarray=mpi "$examples/heat_coarrays.f90" -o coarrays
  OMPI_FC=jflang mpifort "$examples/heat_mpi.f90" -o mpi
  ./serial 50 20 | tee expected | has 'heat left: [1-9]'
  for count in 1 2 4; do
    ranks $count ./coarrays 50 20 | diff expected -
    ranks $count ./mpi 50 20 | diff expected -
  done
}

# The statement runs on the second image, while the first waits for it.
ends_all() {
  local status=0
  unit 'integer, pointer, volatile :: p => null()' 'if (this_image() == 2) then' "$1" 'end if' \
    'sync all (stat=i)' 'print *, "went on"'
  jflang -fcoarray=mpi -static-flang-libs p.f90
  ranks 2 ./a.out >log 2>&1 || status=$?
  [ $status = "$2" ]
  has "$3" <log
  lacks 'went on' <log
}

test_error_stop_ends_all_images() { ends_all 'error stop 3' 3 'ERROR STOP 3'; }

test_error_ends_all_images() { ends_all 'open (9, file="absent", status="old")' 2 'FIO-F-209'; }

test_crash_ends_all_images() { ends_all 'p = 1' 139 'Segmentation fault'; }

test_serial_program_needs_no_mpi() {
  unit 'integer :: x[*]' 'x[1] = 1'
  jflang p.f90
  ldd a.out | lacks mpi
}
