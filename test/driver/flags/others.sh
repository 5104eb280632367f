# shellcheck shell=bash
# Other compilers' flags: for C alone, harmless to ignore, or refused.

# effect: -Wall | -fvisibility=hidden | -fomit-frame-pointer | -fno-stack-protector | -fno-plt
# effect: -fexceptions | -fno-exceptions | -fasynchronous-unwind-tables | -funwind-tables
# effect: -fstrict-aliasing | -fcommon | -fno-common | -fno-math-errno | -include stdio.h
# effect: -foptimize-sibling-calls | -fno-stack-clash-protection | -fdebug-prefix-map=a=b
# effect: -fmath-errno | -fno-builtin | -fno-builtin-sin | -fsigned-char | -funsigned-char
# effect: -fmacro-prefix-map=a=b | -fsingle-precision-constant | -Wp,-MD,c.d
# effect: -fplt | -fno-unwind-tables | -fno-asynchronous-unwind-tables | -fvisibility-inlines-hidden
test_for_c() { plan "$@" c.c | has "clang.* ${1-none} .*c.c"; }

# effect: -Mipa=fast | -Minline
test_unsupported() { unit; messages "$@" | has 'warning: .* is unsupported and ignored'; }

# Every flag that the help calls harmless, with all of its optional parts and with none.
test_listed_as_harmless() {
  flang --help | sed -n '/^Accepted, and harmless/,/^$/p' | grep '^  [^ ]' | sed -E 's/,( |$)/ /g; s/<[^>]*>/1/g' >listed
  mapfile -t words < <({ tr -d '[]' <listed; sed 's/\[[^]]*]//g' listed; } | xargs -n 1)
  [ ${#words[@]} -gt 500 ]
  test_harmless "${words[@]}"
  [ "$(plan -c -O2)" = "$(plan -c -O2 "${words[@]}")" ]
}

# harmless: -Mqq,expand,ilt | -m64 | -fdefault-double-8 | -fcheck=mem,array-temps
# harmless: -Hx,54,0x2 | -Hy,59,0x4 | -Hy,68,0x1 | -Hy,69,0x1000 | -Hx,124,0x80000 | -My,164,0x800000
# harmless: -Mvect=noaltcode,cachesize:262144 | -Minfo=mp,accel,noinline | -Ktrap=align
test_harmless() {
  unit 'subroutine s(a, b)' 'a = (a + b) * b'
  ir -O2 >plain
  ir -O2 "$@" 2>&1 | cmp - plain
}

# effect: -ff2c | -Mupcase | -freal-4-real-8 | -freal-8-real-8 | -finteger-4-integer-8
# effect: -frecord-marker=8 | -fmax-subrecord-length=8 | -fno-sign-zero | -fpack-derived
# effect: -fno-align-commons | -fshort-enums | -fdisable-real-10 | -fdisable-integer-2 | -fno-pad-source
# effect: -fcoarray=lib | -fopenacc | -acc | -Mcuda | -fopenmp-targets=nvptx64
# effect: -acc=gpu | -ta=tesla | -gpu=cc70 | -cuda | -Mcuda=cc70 | -stdpar | -stdpar=gpu | -mp=gpu | -target=gpu
# effect: --offload-arch=gfx90a | -fdo-concurrent-to-openmp=device | -Monetrip | -Mr8intrinsics | -Mdefaultunit
# effect: -flarge-sizes | -fexternal-blas64 | -mbig-endian | -Mnodalign | -fpack-struct | -fpcc-struct-return | -freg-struct-return
# effect: -Mnames=uppercase | -Mdollar=_ | -cudalib=cublas | -Mcudalib
test_refused() { unit; fails flang "$@" p.f90 | has 'is not supported: '; }
