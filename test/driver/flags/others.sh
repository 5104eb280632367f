# shellcheck shell=bash
# Other compilers' flags: for C alone, harmless to ignore, or refused.

# effect: -Wall | -fvisibility=hidden | -fomit-frame-pointer | -fno-stack-protector | -fno-plt
# effect: -fexceptions | -fno-exceptions | -fasynchronous-unwind-tables | -funwind-tables
# effect: -fstrict-aliasing | -fcommon | -fno-common | -fno-math-errno | -include stdio.h
# effect: -foptimize-sibling-calls | -fno-stack-clash-protection | -fdebug-prefix-map=a=b
test_for_c() { plan "$@" c.c | has "clang.* ${1-none} .*c.c"; }

# effect: -Mipa=fast | -Minline
test_unsupported() { unit; messages "$@" | has 'warning: .* is unsupported and ignored'; }

# harmless: -Mqq,expand,ilt
# harmless: -Mnoipa | -Mvect | -Mfprelaxed | -Mnofprelaxed | -Mstride0 | -Mnostride0
# harmless: -fvectorize | -ftree-vectorize | -finline-functions | -funroll-all-loops
# harmless: -ffrontend-optimize | -fno-frontend-optimize | -faggressive-function-elimination
# harmless: -fblas-matmul-limit=8 | -finline-matmul-limit=8 | -frepack-arrays
# harmless: -fno-repack-arrays | -fno-protect-parens | -fno-trapping-math | -fopenmp-simd
# harmless: -fmax-stack-var-size=8 | -ffree-line-length-8
# harmless: -fcray-pointer | -Mcray=pointer | -fdollar-ok | -Mlarge_arrays | -fdec
# harmless: -fdec-structure | -fdec-static | -fall-intrinsics | -fallow-argument-mismatch
# harmless: -fallow-invalid-boz | -fmax-array-constructor=8 | -fmax-identifier-length=8
# harmless: -frange-check | -fno-range-check | -m64 | -fdefault-double-8 | -fprotect-parens
# harmless: -fsign-zero | -fno-f2c | -frecord-marker=4 | -fpad-source | -falign-commons
# harmless: -Mnoupcase | -pc 64 | -gpubnames
# harmless: -Memit-dwarf-common-blocks-name
# harmless: -fcheck-array-temporaries | -pipe | -Qunused-arguments | -fcolor-diagnostics
# harmless: -fno-color-diagnostics | -fdiagnostics-color=never | -fno-diagnostics-color
# harmless: -fmessage-length=8 | -fcheck=mem,array-temps | -Hx,54,0x2 | -Hy,59,0x4 | -Hy,68,0x1
# harmless: -Hy,69,0x1000 | -Hx,124,0x80000 | -My,164,0x800000
test_harmless() {
  unit 'subroutine s(a, b)' 'a = (a + b) * b'
  ir -O2 >plain
  ir -O2 "$@" 2>&1 | cmp - plain
}

# effect: -ff2c | -Mupcase | -freal-4-real-8 | -freal-8-real-8 | -finteger-4-integer-8
# effect: -frecord-marker=8 | -fmax-subrecord-length=8 | -fno-sign-zero | -fpack-derived
# effect: -fno-align-commons | -fshort-enums | -fmodule-private | -fno-pad-source
# effect: -fcoarray=lib | -fopenacc | -acc | -Mcuda | -fopenmp-targets=nvptx64
test_refused() { unit; fails flang "$@" p.f90 | has 'is not supported: '; }
