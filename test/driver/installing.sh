# shellcheck shell=bash disable=SC2154,SC2016 # the runner sets dist and tests
# tools/install and tools/package. The copies are used away from the build.

# The compiler of a prefix must build a program of modules and OpenMP, quietly and from its own files.
works() {
  unit 'module m' 'use omp_lib' 'integer :: n = 0' end \
    'use m' '!$omp parallel num_threads(2) reduction(+:n)' 'n = omp_get_thread_num() + 1' \
    '!$omp end parallel' 'print *, n'
  FLANG_SERVER=0 "$1" -fopenmp -MD p.f90 2>log
  [ ! -s log ]
  ./a.out | has ' 3$'
  readelf -d a.out | cat - p.d | lacks "$dist"
}

test_install() {
  mkdir -p staging/opt/f/{lib/jflang,bin}
  touch staging/opt/f/{lib/jflang/earlier.jar,bin/other}
  chmod 2775 staging/opt/f/bin
  (umask 077; DESTDIR=$PWD/staging "$tests/../../tools/install" --no-build /opt/f)
  mv staging/opt/f 'site à'
  works 'site à/bin/flang'
  [ ! -e 'site à/lib/jflang/earlier.jar' ]
  [ -e 'site à/bin/other' ]
  [ "$(stat -c %a 'site à/bin')" = 2775 ]
  [ -z "$(find 'site à' ! -perm -o+r)" ]
}

test_archive_and_debian_package() {
  "$tests/../../tools/package" --no-build made
  tar -xf made/jflang-*-linux.tar.gz
  mv jflang-*-linux moved
  works moved/bin/jflang
  # With this option Java refuses to start unless it can use the archive of classes.
  FLANG_SERVER=0 FLANG_JAVA_OPTIONS=-Xshare:on moved/bin/flang --version

  dpkg-deb --field made/*.deb Depends | has '^libc6 .*java17-runtime-headless, clang-22, libomp-22-dev'
  dpkg-deb --field made/*.deb Conflicts | has '^flang$'
  dpkg-deb --extract made/*.deb root
  works root/usr/bin/flang
  [ "$(echo root/usr/* root/usr/lib/*)" = 'root/usr/bin root/usr/lib root/usr/share root/usr/lib/jflang' ]
  for command in root/usr/bin/*; do [ -s "root/usr/share/man/man1/${command##*/}.1.gz" ]; done
  [ -s root/usr/share/bash-completion/completions/jflang ]
  root/usr/bin/flang-test --help | has Usage
}
