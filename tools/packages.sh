# shellcheck shell=bash
# Finds and installs missing Debian packages, for tools/quickstart and tools/check.

missing=()

# need PACKAGE COMMAND-OR-FILE: the package is missing unless that is there. A file may be a pattern.
need() {
  if ! command -v "$2" >/dev/null && ! compgen -G "/${2#/}" >/dev/null; then
    missing+=("$1")
  fi
}

need_build_tools() {
  need default-jdk-headless javac
  need maven mvn
  need make make
  need gcc cc
  need libc6-dev /usr/include/stdio.h
}

# With LLVM's headers the build makes the LLVM worker, which compiles faster than clang does.
need_llvm() {
  need "clang-$1" "clang-$1"
  need "llvm-$1-dev" "/usr/lib/llvm-$1/include/llvm-c/Core.h"
  need "libomp-$1-dev" "/usr/lib/llvm-$1/lib/libomp.so"
}

# Only programs of several images need MPI; any that has these commands will do.
need_mpi() {
  need libopenmpi-dev mpicc
  need openmpi-bin mpirun
}

may_install() {
  command -v apt-get >/dev/null || return
  [ "$(id -u)" = 0 ] && return
  command -v sudo >/dev/null && { sudo -n true 2>/dev/null || { [ -t 0 ] && sudo -v; }; }
}

apt_get() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@")
  if [ "$(id -u)" = 0 ]; then "${command[@]}"; else sudo "${command[@]}"; fi
}

install_missing() {
  [ ${#missing[@]} -gt 0 ] || return 0
  if may_install; then
    echo "Installing ${missing[*]}"
    apt_get update || true # one unreachable source need not matter
    apt_get install -y --no-install-recommends "${missing[@]}" >/dev/null && return
  fi
  cat >&2 <<END
Some packages are missing. Install them, then run $0 again:

  sudo apt-get update && sudo apt-get install -y --no-install-recommends ${missing[*]}
END
  exit 1
}
