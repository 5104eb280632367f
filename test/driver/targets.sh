# shellcheck shell=bash
# Other targets, and several Fortran libraries in one process.

test_unknown_target() { unit ''; fails flang --target=vax-dec-vms -c p.f90 | has 'vax-dec-vms.*aarch64'; }

test_kind_that_the_target_lacks() {
  unit 'real(10) x' 'integer(16) i'
  fails jflang --target=aarch64-linux-gnu -c p.f90 | has 'p.f90:1:.*no REAL of kind 10'
  fails jflang -m32 -c p.f90 | has 'p.f90:2:.*no INTEGER of kind 16'
}

test_link_without_a_runtime() {
  unit ''
  fails jflang --target=i686-pc-windows-msvc p.f90 | has 'runtime is not installed'
}

# Each kind of ISO_C_BINDING has the size of its C type, and a descriptor has C's layout.
test_sizes_agree_with_c() {
  local target type name value
  local -A types=([long]=long [size_t]=size_t [intptr_t]=intptr_t [intmax_t]=intmax_t)
  write p.f90 'module m' 'use iso_c_binding' 'type t' 'real, pointer :: p(:)' 'end type' \
    'type, bind(c) :: u' 'character c' 'real(c_long_double) x' 'end type'
  write c.c '#include <ISO_Fortran_binding.h>'
  for name in "${!types[@]}"; do echo "integer(c_$name), bind(c) :: is_$name = 1"; done >>p.f90
  printf '%s\n' 'type(t) :: is_descriptor' 'type(u), bind(c) :: is_padded' \
    'type(c_ptr), bind(c) :: is_pointer' end >>p.f90
  types+=([descriptor]='CFI_CDESC_T(1)' [padded]='struct { char c; long double x; }' [pointer]='void *')
  for target in {i386,riscv64,powerpc64le}-linux-gnu {x86_64,i686}-pc-windows-msvc; do
    jflang --target="$target" -emit-flang-llvm p.f90
    cp c.c sizes.c
    for name in "${!types[@]}"; do
      type=${types[$name]}
      value=$(grep -E "^@.*is_$name = " p.ll | grep -oP '\[\K[0-9]+(?= x i8\])' | sed -n 1p)
      echo "_Static_assert(sizeof($type) == $value, \"$name\");" >>sizes.c
    done
    clang-22 --target="$target" -ffreestanding -fsyntax-only -I "${dist:?}/include" sizes.c
  done
}

test_long_double_of_powerpc() {
  write p.f90 'subroutine s(x, q)' 'use iso_c_binding' 'real(c_long_double) x' 'real(16) q' \
    'x = sqrt(x) + (1 + 2.0_c_long_double**(-80))' 'q = x' end
  ir --target=powerpc64le-linux-gnu | has 'fadd.* ppc_fp128 .*0xM3FF00000000000003AF0000000000000'
  assembly --target=powerpc64le-linux-gnu | has __trunctfkf2
}

test_static_chain_that_llvm_lacks() {
  unit 'subroutine s(n)' 'call far(inner)' contains 'subroutine inner' 'print *, n' end
  fails env FLANG_CLANG=clang-15 jflang --target=riscv64-linux-gnu -c p.f90 | has 'needs LLVM 16'
  jflang --target=riscv64-linux-gnu -c p.f90
}

test_loaded_libraries_share_units() {
  write opens.f90 'subroutine run() bind(c)' "open (10, file='shared')" "write (10, '(a)') 'one'" end
  write writes.f90 'subroutine run() bind(c)' "write (10, '(a)') 'two'" 'close (10)' end
  write main.c '#include <dlfcn.h>' 'int main(int count, char **names) {' \
    'for (int i = 1; i < count; i++) {' 'void *library = dlopen(names[i], RTLD_NOW | RTLD_LOCAL);' \
    '((void (*)(void))dlsym(library, "run"))();' 'dlclose(library);' '} }'
  flang -shared -fPIC opens.f90 -o opens.so
  jflang -shared -fPIC writes.f90 -o writes.so
  cc main.c -ldl
  ./a.out ./opens.so ./writes.so
  [ "$(cat shared)" = $'one\ntwo' ]
}
