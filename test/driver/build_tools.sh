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

# CMake's other languages come later, so that it learns no -fPIC from them.
test_cmake_sees_llvm_flang_and_links_by_cxx() {
  write CMakeLists.txt 'cmake_minimum_required(VERSION 3.18)' 'project(p Fortran CXX)' \
    'set(CMAKE_Fortran_MODULE_DIRECTORY modules)' 'add_library(log SHARED log.f90)' \
    'add_executable(both p.f90 side.cpp)' 'target_link_libraries(both log)'
  write log.f90 'module log' 'integer :: unit' contains 'subroutine start' \
    'open (newunit=unit, file="written")' 'write (unit, "(a)", advance="no") "one "' end end
  write side.cpp 'int side;'
  unit 'use log' 'call start' 'write (unit, "(a)") "runtime"'
  FC=jflang cmake -S . -B build | has 'The Fortran compiler identification is LLVMFlang 22'
  cmake --build build
  build/both
  has '^one runtime$' <written
}

test_cmake_archive_of_bitcode() {
  write CMakeLists.txt 'cmake_minimum_required(VERSION 3.18)' 'project(p Fortran)' \
    'set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)' 'add_library(s STATIC s.f90)' \
    'add_executable(p p.f90)' 'target_link_libraries(p s)'
  write s.f90 'subroutine s' 'print *, 42' end
  unit 'call s'
  cmake -S . -B build
  cmake --build build
  build/p | has 42
}

# As Python loads its modules. The unit that one opens is open for the other.
test_plugins_that_cc_links() {
  write one.f90 'subroutine run() bind(c)' 'open (10, file="written")' end
  write two.f90 'subroutine run() bind(c)' 'write (10, *) 42' end
  write host.c '#include <dlfcn.h>' 'int main(int n, char **names) {' \
    'while (--n) ((void (*)(void))dlsym(dlopen(*++names, RTLD_NOW), "run"))(); }'
  jflang -c one.f90 two.f90
  cc -shared one.o -L"$dist/lib/by-path" -lflang -o one.so
  cc -shared two.o -L"$dist/lib/by-path" -lflang -o two.so
  cc host.c -ldl
  ./a.out ./one.so ./two.so
  has 42 <written
}

test_own_links_can_be_moved() { unit; flang -Wl,--as-needed p.f90 -lflang; readelf -d a.out | grep NEEDED | lacks by-path; }

test_meson() {
  project
  meson setup build | has 'Fortran compiler for the host machine: .*\(flang [0-9]'
  ninja -C build
  gives_the_area build/report
  gives_the_area build/linked_by_cc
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
