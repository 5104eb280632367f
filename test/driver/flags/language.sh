# shellcheck shell=bash
# The flags that change what a program means.

kinds() { unit "print '(4i3)', kind(1), kind(.true.), kind(1.0), kind(1d0)"; output "$@"; }

# effect: -r8 | -fdefault-real-8 | -Mr8 | -Hx,124,0x8
test_real_8() { kinds "$@" | has '4  4  8  8'; }

# effect: -r4 | -fno-default-real-8 | -Mnor8 | -Hy,124,0x8
test_real_4() { kinds -r8 "$@" | has '4  4  4  8'; }

# effect: -fdefault-real-10
test_real_10() { kinds "$@" | has '4  4 10 16'; }

# effect: -fdefault-real-16
test_real_16() { kinds "$@" | has '4  4 16 16'; }

# effect: -i8 | -fdefault-integer-8 | -Hx,124,0x10
test_integer_8() { kinds "$@" | has '8  8  4  8'; }

# effect: -i4 | -fno-default-integer-8
test_integer_4() { kinds -i8 "$@" | has '4  4  4  8'; }

# effect: -i2
test_integer_2() { kinds "$@" | has '2  2  4  8'; }

# effect: -Hx,57,0x10
test_quad_as_double() { unit 'real*16 x' 'print *, kind(x)'; output "$@" | has ' 8$'; }

# effect: -fimplicit-none | -Mdclchk
test_implicit_none() { unit 'i = 1'; messages "$@" | has F90-S-0038; }

# effect: -fno-implicit-none | -Mnodclchk
test_implicit_typing() { unit 'i = 1'; messages -Mdclchk "$@" | has accepted; }

truth() { unit 'logical l' 'equivalence (l, i)' 'l = .true.' 'print *, i'; output "$@"; }

# effect: -Munixlogical | -Mx,125,0x8
test_true_is_one() { truth "$@" | has ' 1$'; }

# effect: -Mnounixlogical
test_true_is_minus_one() { truth -Munixlogical "$@" | has ' -1$'; }

# effect: -fstop-message
test_stop_message() { unit stop; jflang "$@" p.f90; ./a.out 2>&1 | has 'FORTRAN STOP'; }

# effect: -fno-stop-message
test_silent_stop() { unit 'print *, 1' stop; output "$@" | lacks STOP; }

infinity() { unit 'x = huge(x)' "print '(f8.1)', x + x"; output "$@"; }

# effect: -funsigned
test_unsigned() { unit "print '(i0)', 0u - 1u"; output "$@" | has '^4294967295$'; }

# effect: -fno-unsigned
test_no_unsigned() { unit 'print *, 1u'; fails flang -funsigned "$@" p.f90 | has 'needs -funsigned'; }

# effect: -fshort-infinity
test_short_infinity() { infinity -fno-short-infinity "$@" | has '^     Inf$'; }

# effect: -fno-short-infinity
test_long_infinity() { infinity "$@" | has '^Infinity$'; }

# effect: -fclassic-list-output
test_classic_list_output() { unit 'print *, 0.1'; jflang "$@" p.f90; ./a.out | has '^   0.1000000 +$'; }

# effect: -fno-classic-list-output
test_gnu_list_output() { unit 'print *, 0.1'; output "$@" | has '^  0.100000001 +$'; }

error_status() { unit 'read (*, *) x'; "$@" p.f90; ./a.out </dev/null || echo "status $?"; }

# effect: -fclassic-error-status
test_error_status_127() { error_status jflang "$@" | has '^status 127$'; }

# effect: -fno-classic-error-status
test_error_status_2() { error_status flang "$@" | has '^status 2$'; }

# effect: -fpermissive
test_permissive() { unit 'integer a(2, 2)' 'a(1) = 0'; jflang "$@" -c p.f90 2>&1 | has 'warning: .* rank 2'; }

# effect: -fno-permissive
test_not_permissive() { unit 'integer a(2, 2)' 'a(1) = 0'; ! flang "$@" -c p.f90 2>/dev/null; }

# effect: -Mbyteswapio | -byteswapio | -fconvert=swap | -fconvert=big-endian | -Mx,125,0x2
test_byte_order() {
  unit 'write (10) 258'
  output "$@"
  od -An -tx1 fort.10 | has '00 00 00 04 00 00 01 02 00 00 00 04'
}

# effect: -fwrapv
test_wrapping() { unit 'subroutine s(a, i, j)' 'real a(*)' 'a(i + j) = 0'; ir -O2 "$@" | lacks nsw; }

# effect: -fno-wrapv
test_no_wrapping() { unit 'subroutine s(a, i, j)' 'real a(*)' 'a(i + j) = 0'; ir -O2 -fwrapv "$@" | has 'add nsw'; }

sentinel() { unit 'i = 1' '!$ i = _OPENMP' 'print *, i'; output -cpp "$@"; }

# effect: -mp | -fopenmp | -fopenmp=libomp
test_openmp() { sentinel "$@" | has 202111; plan "$@" | has ' -lomp '; }

# effect: -fopenmp-version=45
test_openmp_version() { sentinel -fopenmp "$@" | has 201511; }

# effect: -stdpar=multicore
test_parallel_concurrent() {
  unit 'real a(9)' 'do concurrent (i = 1:9)' 'a(i) = i' 'end do'
  symbols "$@" | has _jf_omp_parallel
}

# effect: -Mconcur | -Mconcur=assoc,noaltcode
test_automatic_threads() {
  unit 'subroutine s(a, n)' 'real a(n)' 'a = 2*a'
  symbols "$@" | has _jf_omp_parallel
}

# effect: -Mnoconcur
test_no_automatic_threads() {
  unit 'subroutine s(a, n)' 'real a(n)' 'a = 2*a'
  [ "$(symbols -Mconcur "$@" | grep -c _jf_omp_parallel)" = 0 ]
}

# effect: -nomp | -fno-openmp
test_no_openmp() { sentinel -mp "$@" | has ' 1$'; }

# Static storage shows as a symbol in .bss.
scalar_local() { unit 'subroutine s' 'call t(i)'; symbols "$@"; }
array_local() { unit 'subroutine s' 'real a(100)' 'call t(a)'; symbols "$@"; }

# effect: -Msave | -fno-automatic
test_save() { scalar_local "$@" | has ' b '; }

# effect: -Mnosave | -fautomatic
test_no_save() { scalar_local -Msave "$@" | lacks ' b '; }

# effect: -Mrecursive | -Mreentrant | -frecursive | -fno-static-local-arrays
test_arrays_per_call() { array_local "$@" | lacks ' b '; }

# effect: -Mnorecursive | -Mnoreentrant | -fno-recursive
test_not_recursive() { array_local -Mrecursive "$@" | has ' b '; }

# effect: -fstatic-local-arrays
test_static_arrays() { array_local -fno-static-local-arrays "$@" | has ' b '; }

automatic_array() { unit 'subroutine s(n)' 'real a(n)' 'call t(a)'; ir "$@"; }

# effect: -Mstack_arrays | -fstack-arrays | -Hx,54,0x8
test_stack_arrays() {
  automatic_array "$@" | has 'alloca .*, i64 %'
  unit 'do i = 1, 9999' 'k = k + last(i)' 'end do' 'print *, k' end \
    'function last(n)' 'integer a(n)' 'a = n' 'last = a(n)'
  output "$@" | has 49995000
}

# effect: -Mnostack_arrays | -fno-stack-arrays
test_heap_arrays() { automatic_array -Mstack_arrays "$@" | lacks 'alloca .*, i64 %'; }

large_common() { unit 'common /c/ a(1000)' 'a(1) = 1'; ir "$@" | grep '^@c_ '; }

# effect: -Mcache_align
test_cache_align() { large_common "$@" | has 'align 64'; }

# effect: -Mnocache_align
test_no_cache_align() { large_common -Mcache_align "$@" | lacks 'align 64'; }

# effect: -Mwritable-constants
test_writable_constants() { unit 'call s(1)' end 'subroutine s(i)' 'i = 2'; output "$@"; }

# The first call soils the stack where the second has its variables.
initial_values() {
  unit 'call soil' 'call show' end \
    'recursive subroutine soil' 'integer j(500)' 'do i = 1, 500' 'j(i) = 707406378' 'end do' end \
    'subroutine show' 'logical l' 'character c' "print '(i0, f5.1, l2, i4)', i, x, l, ichar(c)"
  output "$@"
}

# effect: -finit-local-zero
test_initial_zero() { initial_values "$@" | has '^0  0.0 F   0$'; }

# effect: -finit-integer=-7
test_initial_integer() { initial_values "$@" | has '^-7 '; }

# effect: -finit-real=-inf
test_initial_real() { initial_values "$@" | has ' -Inf '; }

# effect: -finit-logical=true
test_initial_logical() { initial_values "$@" | has ' T '; }

# effect: -finit-character=65
test_initial_character() { initial_values "$@" | has ' 65$'; }

run_fails() { flang "$@" p.f90 && ! ./a.out 2>log; }
bad_subscript() { unit 'common a(2), b(2)' 'i = 3' 'a(i) = 1'; }

# effect: -Mbounds | -fbounds-check | -fcheck=bounds | -fcheck=all | -Hx,70,0x2
test_bounds() { bad_subscript; run_fails "$@"; has 'Subscript out of range for array a' <log; }

# effect: -Mnobounds | -fno-bounds-check | -fcheck=no-bounds
test_no_bounds() { bad_subscript; output -Mbounds "$@"; }

# effect: -Mchkptr | -fcheck=pointer | -Hx,70,0x4
test_pointers() { unit 'real, pointer :: p => null()' 'p = 1'; run_fails "$@"; has 'Null pointer' <log; }

# effect: -fcheck=do
test_do_step() { unit 'k = 0' 'do i = 1, 2, k' 'end do'; run_fails "$@"; has step <log; }

# effect: -fsanitize=discontiguous | -fsanitize=undefined
test_contiguity() {
  unit 'pointer p(:), q(:)' 'contiguous p' 'allocate(q(4))' 'q => q(::2)' 'p => q'
  run_fails "$@"
  has 'not contiguous' <log
}

assignment() { unit 'real, allocatable :: a(:)' 'allocate (a(3))' 'a = [1, 2]' 'print *, size(a)'; }

# effect: -Mallocatable=95 | -fno-realloc-lhs | -Hy,54,0x1
test_no_reallocation() { assignment; output "$@" | has ' 3$'; }

# effect: -Mallocatable=03 | -frealloc-lhs
test_reallocation() { assignment; output -Mallocatable=95 "$@" | has ' 2$'; }

# effect: -Hx,68,0x80
test_binding_without_parentheses() {
  printf '%s\n' 'module m' 'type t' contains 'procedure, nopass :: f' 'end type' contains \
    'integer function f()' 'f = 7' 'end function' 'end module' 'use m' 'type(t) x' 'print *, x%f' end >p.f90
  output "$@" | has ' 7$'
}

names() { unit 'subroutine a_b'; symbols "$@"; }

# effect: -fno-underscoring | -Mx,119,0x1000000
test_no_underscore() { names "$@" | has ' a_b$'; }

# effect: -funderscoring
test_underscore() { names -fno-underscoring "$@" | has ' a_b_$'; }

# effect: -fsecond-underscore | -Msecond_underscore | -Mx,119,0x2000000
test_second_underscore() { names "$@" | has ' a_b__$'; }

# effect: -fno-second-underscore | -Mnosecond_underscore
test_one_underscore() { names -fsecond-underscore "$@" | has ' a_b_$'; }

module_names() { unit 'module m' contains 'subroutine s' end; symbols "$@"; }

# effect: -fno-classic-module-aliases
test_no_module_aliases() { module_names "$@" | lacks ' m_s_$'; }

# effect: -fclassic-module-aliases
test_module_aliases() { module_names -fno-classic-module-aliases "$@" | has ' W m_s_$'; }

# effect: -My,49,0x40000000
test_hidden_complex_result() { unit 'complex function f()' 'f = 1'; ir "$@" | has 'void @f_\(ptr'; }

# effect: -Mx,125,0x200
test_variadic_calls() { unit 'call s(1)'; ir "$@" | has 'call void \(.*\.\.\.\)'; }

# effect: -Mx,125,0x40000
test_short_lengths() { unit "call s('abc')"; ir "$@" | has '@s_\(.*i32 .*3\)'; }

# effect: -finit-derived
test_initial_components() {
  unit 'type inner' 'integer :: i(2), given = 5' 'character(2) :: c' 'end type' \
    'type, extends(inner) :: outer' 'type(inner) :: more(2)' 'real, allocatable :: a(:)' 'end type' 'call s' \
    contains 'subroutine s' 'type(outer) :: x(2)' \
    "print '(4(i0, 1x), a, l2)', x(2)%i(2), x(1)%given, x(2)%more(2)%i, x(2)%c, allocated(x(1)%a)" end
  output -finit-integer=7 -finit-character=65 "$@" | has '^7 5 7 7 AA F$'
}

# effect: -ftrivial-auto-var-init=pattern
test_initial_pattern() { unit 'print *, x, i'; output "$@" | has 'NaN +-1431655766'; }

# effect: -fimplicit-none-ext
test_externals_must_be_declared() { unit 'call s'; messages "$@" | has refused; }

hidden_name() { unit 'module m' 'public j' 'integer :: i = 1, j = 2' end 'use m, only: j, i'; messages "$@"; }

# effect: -fmodule-private
test_private_modules() { hidden_name "$@" | has "^F90-S.*'i'"; hidden_name "$@" | lacks "'j'"; }

# effect: -fno-module-private
test_public_modules() { hidden_name -fmodule-private "$@" | has accepted; }

# effect: -fno-init-local-zero
test_no_initial_values() { plan -finit-local-zero "$@" | lacks ' -init-'; }

# effect: -Mvarargs
test_variadic_calls_by_name() { unit 'call s(1)'; ir "$@" | has 'call void \(.*\.\.\.\) @s_'; }
