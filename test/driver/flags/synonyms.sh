# shellcheck shell=bash
# Other compilers' spellings of our flags, and the flag sets of scripts that were written for them.

# Flags against which those that restore a default can be seen.
contrary=(-i8 -r8 -Mextend -cpp -mp -fwrapv -ffinite-math-only -frounding-math -fveclib=none -g -Mchkptr
  -fno-omit-frame-pointer -fstack-clash-protection -traceback -fcoarray=mpi)
plans() { plan "$@"; plan "${contrary[@]}" "$@"; }

# harmless: -C as -Mbounds | -Mnochkptr as -fcheck=no-pointer | -Mchkstk as -fstack-clash-protection
# harmless: -fstack-check as -fstack-clash-protection | -Mi4 as -i4 | -fdefault-integer-4 as -i4 | -Mnoi4 as -i2
# harmless: -fdefault-real-4 as -r4 | -Mnoextend as -ffixed-line-length-72 | -Mcpp as -E | -fpreprocessed as -nocpp
# harmless: -fintrinsic-modules-path d as -isystemd | -fintrinsic-modules-path=d as -isystemd
# harmless: -idirafter d as -isystemd | -iquote d as -Id | -Minit-local-zero as -finit-local-zero
# harmless: -Minit-integer=7 as -finit-integer=7 | -Minit-real=nan as -finit-real=nan
# harmless: -Minit-logical=true as -finit-logical=true | -Minit-derived as -finit-derived | -Mnoopenmp as -nomp
# harmless: -fopenmp=libiomp5 as -fopenmp | -fopenmp=libgomp as -fopenmp
# harmless: -fdo-concurrent-to-openmp=host as -stdpar=multicore | -fno-strict-overflow as -fwrapv
# harmless: -fstrict-overflow as -fno-wrapv | -fhonor-nans as -fno-finite-math-only
# harmless: -fhonor-infinities as -fno-finite-math-only | -ffloat-store as -Mnofma
# harmless: -fno-rounding-math as -ffp-exception-behavior=ignore | -fno-trapping-math as -ffp-exception-behavior=ignore
# harmless: -fno-signaling-nans as -ffp-exception-behavior=ignore | -Muniform as -fveclib=none
# harmless: -fno-simdmath as -fveclib=none | -Mnouniform as -fveclib=libmvec | -fsimdmath as -fveclib=libmvec
# harmless: -fno-inline-functions as -fno-inline | -Mframe as -fno-omit-frame-pointer
# harmless: -Mnoframe as -fomit-frame-pointer | -Kpic as -fPIC | -Mpic as -fPIC | -Mprof as -pg | -Mprof=func as -pg
# harmless: -Mprof=lines as -pg | -p as -pg | -Minstrument as -finstrument-functions
# harmless: -Minstrument=functions as -finstrument-functions | -fprofile-instr-generate as -fprofile-generate
# harmless: -ggdb1 as -g | -ggdb2 as -g | -glldb as -g | -gfull as -g | -gmlt as -g | -gline-directives-only as -g
# harmless: -ggdb0 as -g0 | -Mnodwarf as -g0 | -Mdwarf3 as -gdwarf-3 | -std=f2008ts as -std=f2018
# harmless: -static-nvidia as -static-flang-libs | -static-arm-libs as -static-flang-libs | -Mnostartup as -nostartfiles
# harmless: -Mnostdlib as -nostdlib | -R/x as -Wl,-rpath,/x | -fcoarray as -fcoarray=single
# harmless: -mdaz-ftz as -Mdaz -Mflushz | -mp=nonuma as -mp | -mp=align,bind as -mp | -Wp,-DA=1,-UB as -DA=1 -UB
# harmless: -Xpreprocessor -DA as -DA | -ftrivial-auto-var-init=zero as -finit-local-zero -finit-derived
# harmless: -ffp-model=strict as -Kieee -Mnofma -frounding-math | -fveclib=LIBMVEC as -fveclib=libmvec
# harmless: -fstack-check=generic as -fstack-check | -fstack-check=specific as -fstack-check
# harmless: -fno-stack-check as -fno-stack-clash-protection | -fstack-check=no as -fno-stack-clash-protection
# harmless: -fargument-alias as -ffunc-args-alias | -Mtraceback as -traceback | -Mnotraceback as -notraceback
# harmless: -fhardened as -fstack-protector-strong -fstack-clash-protection -finit-local-zero -finit-derived
# harmless: -Mprof=time as -pg
test_same_plan() {
  local words="$*" one other
  read -ra one <<<"${words% as *}"
  read -ra other <<<"${words#* as }"
  steps() { plans "$@" | sed -E 's,/[^ ]*/p[^ /]*\.o,p.o,g'; }
  steps "${one[@]}" >given
  steps "${other[@]}" | cmp - given
  [ "$(steps)" != "$(<given)" ]
}

# effect: -silent | -Minform,severe
test_no_warnings() { unit; messages -Mipa "$@" | lacks warning; }

# effect: -Wfatal-errors
test_one_error() { unit 'i = 1 +' 'j = 2 +'; messages "$@" | has 'more errors follow'; }

# effect: -fdiagnostics-plain-output
test_no_source_line() { unit 'i = 1 +'; messages "$@" | lacks '\^'; }

# effect: -time | -Minfo=time
test_times() { unit; flang "$@" -c p.f90 2>&1 | has 'LLVM'; }

# effect: -dryrun | --dryrun
test_dry_run() { unit; flang "$@" p.f90 2>&1 | has flang2; [ ! -e a.out ]; }

# effect: -dumpfullversion
test_version() { flang "$@" | has '^[0-9]+\.[0-9.]+$'; }

# effect: -save-temps=cwd | -save-temps=obj
test_kept_files() { unit; flang "$@" -c p.f90; [ -s p.ll ]; }

# effect: -fprofile-instr-use=.
test_profile() { unit; fails flang "$@" -c p.f90 | has 'finds no profile'; }

# effect: -nostdinc | -Mnostdinc
test_no_system_headers() { unit '#include <sysexits.h>'; messages -cpp "$@" | has refused; }

# In the manner of scripts for AOCC, PGI, armflang and gfortran.
# harmless: -Ofast -march=x86-64-v2 -finline-aggressive -zopt -fveclib=AMDLIBM -mllvm -enable-x -Wl,-mllvm -Wl,-enable-y
# harmless: -fastsse -tp=px -Mvect=noaltcode -Msmartalloc -Mprefetch=distance:8 -Mfprelaxed=div -Mnolist -C -mp=nonuma
# harmless: -O3 -mcpu=native -fsimdmath -fstack-arrays -fno-math-errno -fdenormal-fp-math=ieee
# harmless: -O2 -fno-tree-dominator-opts --param max-unroll-times=4 -Werror=aliasing -Werror=tabs -finit-derived
test_flag_set() { unit 'real :: a(3) = [1, 2, 3]' 'print *, nint(sum(a))'; output "$@" | has ' 6$'; }
