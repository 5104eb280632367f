# shellcheck shell=bash disable=SC2154,SC2016 # the runner sets dist
# `flang --doctor`, on a sound machine and with each part taken away.

# The image talks to nothing but itself.
export OMPI_MCA_ess_singleton_isolated=1 OMPI_MCA_pml=ob1 OMPI_MCA_btl=self

# Makes a PATH that holds these commands alone.
only() {
  mkdir bin
  for name; do ln -s "$(command -v "$name")" bin; done
}

script() { write "$1" '#!/bin/sh' "${@:2}"; chmod +x "$1"; }

# effect: --doctor
test_sound_machine() {
  mkdir temporary
  TMPDIR=temporary flang "$@" >report
  [ "$(awk '$1 == "ok" { print $2 }' report | xargs)" = 'Java LLVM Linker OpenMP MPI' ]
  rmdir temporary
  fails flang "$@" -O2 | has 'takes no other flag'
}

test_without_java() {
  fails env PATH=/absent "$dist/bin/flang" --doctor >report
  has "^missing +Java +'java' does not run" <report
  has 'apt-get install default-jre-headless' <report
  has '^untried +MPI' <report
  script old-java "echo 'java version \"1.8.0_402\"' >&2"
  fails env FLANG_JAVA="$PWD/old-java" flang --doctor | has '^missing +Java .* too old'
}

test_without_llvm() {
  only java
  fails env PATH="$PWD/bin" "$dist/bin/flang" --doctor >report
  has '^ok +Java' <report
  has '^missing +LLVM' <report
  has 'apt-get install clang' <report
}

test_without_linker() {
  script clang-22 'case " $* " in *" -lflang "*) echo "no ld" >&2; exit 1; esac' \
    "exec $(command -v clang-22) \"\$@\""
  fails env FLANG_CLANG="$PWD/clang-22" flang --doctor >report
  has '^missing +Linker' <report
  has '\| no ld' <report
}

test_without_openmp_and_mpi() {
  only java ld
  script bin/clang-22 'case " $* " in *" -lomp "*) exit 1; esac' "exec $(command -v clang-22) \"\$@\""
  PATH=$PWD/bin FLANG_CLANG=clang-22 "$dist/bin/flang" --doctor >report
  has '^missing +OpenMP' <report
  has 'apt-get install libomp-22-dev' <report
  has '^missing +MPI +PATH holds no mpirun' <report
  has '^missing +MPI-mod' <report
  has 'Run .*/flang-mpi' <report
}
