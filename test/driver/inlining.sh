# shellcheck shell=bash
# Inlining across files: whatever is stale, a program gets the result of the objects that it is linked with.

# module EXPRESSION [DECLARATION]
module() {
  write m.f90 'module m' private 'public f' "${2:-}" contains 'elemental integer function f(i)' \
    'integer, intent(in) :: i' "f = $1" end end
}

# Makes p.o, which inlines f.
user() {
  unit 'use m' 'integer :: a(100)' 'a = command_argument_count() + 1' 'a = f(a)' 'print *, sum(a)'
  jflang -O2 -Minfo=cross-file-inlining "$@" -c p.f90 2>&1 | has 'p.f90:4:.*cross-file-inlining: inlines'
}

prints() { jflang "${@:2}" && ./a.out | has "^ *$1$"; }

# The copy must be what runs while the hash is right, or the other tests would prove nothing.
test_copy_runs_while_the_body_is_current() {
  module 'i + 12345'
  jflang -O2 -S m.f90
  user
  sed -i 's/12345/12346/' m.s
  prints 1234600 p.o m.s
  sed -i '/\.body\./d' m.s
  prints 1234700 p.o m.s
}

test_edited_body() {
  module 'i + 1'
  jflang -O2 -c m.f90
  user
  prints 200 p.o m.o
  cp m.mod before
  module 'i + 2'
  jflang -O2 -c m.f90
  cmp m.mod before
  prints 300 p.o m.o
  prints 300 -no-pie p.o m.o
  module 'i + 3'
  jflang -O0 -c m.f90
  prints 400 p.o m.o
  lacks procedure <m.inline.mod
}

test_edited_private_constant() {
  module 'i + k(i)' 'integer, parameter :: k(2) = [1, 0]'
  jflang -O2 -c m.f90
  user
  module 'i + k(i)' 'integer, parameter :: k(2) = [4, 0]'
  jflang -O2 -c m.f90
  prints 500 p.o m.o
}

test_private_variable_is_removed() {
  module 'i + k' 'integer :: k = 1'
  jflang -O2 -c m.f90
  user
  prints 200 p.o m.o
  module 'i + 5'
  jflang -O2 -c m.f90
  prints 600 p.o m.o
}

test_edited_callee_of_another_module() {
  write n.f90 'module n' contains 'pure integer function g(i)' 'intent(in) i' 'g = i + 1' end end
  module 'g(i)'
  sed -i '1a use n' m.f90
  jflang -O2 -c n.f90 m.f90
  user
  nm p.o | has 'w _JF1n1g\.body\.'
  sed -i 's/i + 1/i + 6/' n.f90
  jflang -O2 -c n.f90
  prints 700 p.o m.o n.o
}

test_other_flags_give_another_hash() {
  local flag
  module 'merge(i, 2*i, real(i) + 1e-10 == 1)'
  jflang -O2 -c m.f90
  user
  prints 100 p.o m.o
  jflang -O2 -r8 -c m.f90
  prints 200 p.o m.o
  for flag in -Kieee -ffp-contract=off -ffast-math; do
    jflang -O2 $flag -c m.f90
    nm m.o | lacks "$(nm p.o | grep -o 'body\..*')"
    jflang -O2 -S -o - p.f90 | lacks '\.body\.'
  done
}

test_moved_lines_keep_the_hash() {
  module 'i + 1'
  jflang -O2 -c m.f90
  user
  sed -i '1i ! A comment' m.f90
  jflang -O2 -c m.f90
  nm m.o | has "$(nm p.o | grep -o 'body\..*')"
}

test_added_checks_apply() {
  module 'k(i + 2)' 'integer :: k(2) = 1'
  jflang -O2 -c m.f90
  user
  jflang -O2 -fcheck=bounds -c m.f90
  jflang p.o m.o
  { ./a.out 2>&1 || true; } | has 'm\.f90.*8'
}

test_replaced_shared_library() {
  local kind
  for kind in -pie -no-pie; do
    module 'i + k' 'integer :: k = 1'
    jflang -O2 -fPIC -shared -o libm1.so m.f90
    user
    prints 200 $kind p.o ./libm1.so
    module 'i + 7'
    jflang -O2 -fPIC -shared -o libm1.so m.f90
    ./a.out | has '^ *800$'
  done
}

test_library_hides_what_the_body_names() {
  module 'i + k' 'integer :: k = 1'
  write exports '{ global: _JF1m1f*; local: *; };'
  jflang -O2 -fPIC -shared -Wl,--version-script=exports -o libm1.so m.f90
  user
  prints 200 p.o ./libm1.so
}

test_object_takes_precedence_over_library() {
  module 'i + 1'
  jflang -O2 -fPIC -shared -o libm1.so m.f90
  user
  module 'i + 8'
  jflang -c m.f90
  prints 900 p.o m.o -Wl,--no-as-needed ./libm1.so
}

test_useless_side_files() {
  local edit
  module 'i + 1'
  jflang -O2 -c m.f90
  user
  cp m.inline.mod sound
  for edit in 's/ADD/SUBTRACT/' '1s/1/2/' '9q' d; do
    sed "$edit" sound >m.inline.mod
    jflang -O2 -c p.f90
    nm p.o | lacks '\.body\.'
    prints 200 p.o m.o
  done
  rm m.inline.mod
  prints 200 -O2 p.f90 m.o
  mkdir m.inline.mod
  prints 200 -O2 m.f90 p.f90
}

test_side_file_lies_beside_the_module_file() {
  module 'i + 1'
  mkdir modules
  jflang -O2 -J modules -c m.f90
  [ "$(echo ./*.mod modules/*)" = './*.mod modules/m.inline.mod modules/m.mod' ]
  user -I modules -MD
  lacks inline <p.d
}

test_elemental_procedure_is_vectorised() {
  write m.f90 'module m' contains 'elemental real function f(x)' 'intent(in) x' 'f = sqrt(x) + 1' end end
  unit 'subroutine s(a, b)' 'use m' 'real :: a(:), b(:)' 'a = f(b)'
  jflang -O2 -c m.f90
  jflang -O2 -S -emit-llvm -o - p.f90 | has 'llvm\.sqrt\.v[0-9]+f32'
}

test_function_without_pure_is_vectorised() {
  write m.f90 'module m' contains 'real function f(x)' 'f = sqrt(x) + 1' end end
  unit 'subroutine s(a, b)' 'use m' 'real :: a(:), b(:)' 'do i = 1, size(a)' 'a(i) = f(b(i))' 'end do'
  jflang -O2 -c m.f90
  jflang -O2 -S -emit-llvm -o - p.f90 | has 'load <[0-9]+ x float>'
}

test_backtrace_shows_the_inlined_procedure() {
  write m.f90 'module m' contains 'subroutine check(i)' 'if (i > 2) call fail()' end \
    'subroutine fail()' 'print *' 'call backtrace()' 'print *' end end
  unit 'use m' 'do i = 1, 3' 'call check(i)' 'end do' 'print *, i'
  jflang -O2 -g -Minfo=cross-file-inlining m.f90 p.f90 2>&1 | has 'p.f90:3:.*inlines'
  ./a.out 2>&1 | has 'm::check at .*m\.f90:4'
}
