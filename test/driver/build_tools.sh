# shellcheck shell=bash disable=SC2154 # the runner sets dist and tests
# Builds the Fortran and C project beside this script with each tool, setting only FC.

export FC=flang

project() { cp -r "$tests/project/." .; }
gives_the_area() { "$1" | has '^area =  *12.0, scaled =  *24.0$'; }

test_make() {
  project
  make -f plain.mk
  gives_the_area ./report
}

test_cmake() {
  project
  cmake -S . -B build >log
  has 'The Fortran compiler identification is Flang 99.99.1' <log
  has 'Verifying Fortran/C Compiler Compatibility - Success' <log
  cmake --build build
  gives_the_area build/report
  has 'GLOBAL\(name,NAME\) name##_$' <build/mangling.h
  build/from_c
}

test_meson() {
  project
  meson setup build | has 'Fortran compiler for the host machine: .*\(flang [0-9]'
  ninja -C build
  gives_the_area build/report
  LD_LIBRARY_PATH=$dist/lib gives_the_area build/linked_by_cc
}

# Libtool knows the one name, and must ask the other.
# harmless: FC=flang | FC=jflang
test_autoconf_and_libtool() {
  project
  autoreconf --install
  ./configure --disable-static "$@"
  make
  gives_the_area ./report
  readelf -d .libs/libshapes.so | has 'SONAME.*libshapes.so.0'
  ./from_c
}
