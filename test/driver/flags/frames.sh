# shellcheck shell=bash
# The flags that promise something of frames, calls and accesses hold for Fortran code.

last_call() { unit 'function f(x)' 'f = g(x)'; assembly -O2 --target=x86_64-linux-gnu "$@"; }
local_array() { unit 'recursive subroutine s' 'real a(9000)' 'call t(a)'; assembly -O2 --target=x86_64-linux-gnu "$@"; }

# effect: -fno-optimize-sibling-calls | -foptimize-sibling-calls -fno-optimize-sibling-calls
test_no_sibling_calls() { last_call "$@" | has 'call.*g_'; }

test_sibling_calls_again() { last_call -fno-optimize-sibling-calls -foptimize-sibling-calls | has 'jmp.*g_'; }

# effect: -fno-omit-frame-pointer
test_frame_pointer() { last_call -fno-optimize-sibling-calls "$@" | has '%rsp, %rbp'; }

# effect: -fstack-protector | -fstack-protector-strong
test_stack_protector() { local_array "$@" | has __stack_chk_fail; }

# effect: -fstack-protector-all
test_stack_protector_everywhere() { last_call "$@" | has __stack_chk_fail; }

# effect: -fstack-clash-protection
test_stack_probes() { local_array "$@" | has 'sub.*4096, %rsp'; }

# effect: -fcf-protection | -fcf-protection=branch
test_branch_protection() { last_call "$@" | has endbr64; }

# effect: -fcf-protection=full | -fcf-protection=return
test_return_protection() { unit; flang --target=x86_64-linux-gnu -c "$@" p.f90; readelf -n p.o | has SHSTK; }

# effect: -fno-strict-aliasing
test_pointers_of_two_types() {
  unit 'integer function f(i, x)' 'integer, pointer :: i' 'real, pointer :: x' 'i = 1' 'x = 0' 'f = i'
  flang -O2 "$@" -S -emit-llvm -o - p.f90 | lacks 'ret i32 1$'
}

# effect: -Mnoinline | -fno-inline
test_no_inlining() {
  unit 'function f(x)' 'f = twice(x) + 1' contains 'function twice(y)' 'twice = 2 * y' end
  assembly -O2 "$@" | has '(call|bl).*twice'
}

# effect: -fsanitize=address
test_address_sanitizer() {
  unit 'real, allocatable :: a(:)' 'allocate (a(10))' 'call set(a, 11)' 'print *, a(1)' end \
    'subroutine set(a, n)' 'real a(*)' 'a(n) = 1'
  flang "$@" p.f90
  fails ./a.out | has heap-buffer-overflow
}

# effect: -fsanitize=thread
test_thread_sanitizer() { unit 'subroutine s(i)' 'i = i + 1'; symbols "$@" | has __tsan_write4; }

# effect: -fdebug-prefix-map=/=/recorded/ | -ffile-prefix-map=/=/other/ -ffile-prefix-map=/=/recorded/
test_recorded_paths() { unit; ir -g "$@" | has 'directory: "/recorded/'; }

# effect: -m64
test_64_bits_again() { unit; flang -m32 "$@" -c p.f90; readelf -h p.o | has ELF64; }

# effect: -fdefault-double-8
test_double_keeps_its_bytes() {
  unit "print '(2i3)', kind(1.0), kind(1d0)"
  output "$@" -fdefault-real-16 | has '^ 16  8$'
}
