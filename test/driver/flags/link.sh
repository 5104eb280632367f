# shellcheck shell=bash
# The flags of the link.

library() { write d/s.c 'void s_(void) {}'; cc -c d/s.c; ar qcs d/libs.a s.o; unit 'call s'; }
program_file() { unit 'print *, 1'; flang p.f90 "$@" && readelf -hdSsW a.out; }

# effect: -ls | -l s
test_library() { library; flang p.f90 -Ld "$@"; }

# effect: -Ld | -L d
test_library_directory() { library; flang p.f90 -ls "$@"; }

# effect: -Wl,-rpath,/there | -Xlinker -rpath=/there | -rpath /there
test_linker_words() { program_file "$@" | has 'PATH.*/there'; }

# effect: -z now
test_linker_keyword() { program_file "$@" | has BIND_NOW; }

# effect: -u s_
test_undefined_symbol() { library; program_file "$@" d/libs.a | has ' s_$'; }

# effect: -T script
test_linker_script() {
  write script 'SECTIONS { marker = .; } INSERT AFTER .text;'
  program_file "$@" | has ' marker$'
}

# effect: -shared
test_shared_library() {
  unit 'subroutine s' 'print *, 42'
  flang "$@" -fPIC p.f90 -o libs.so
  unit 'call s'
  output "$PWD/libs.so" | has 42
}

# effect: -static | -static-pie
test_static() { program_file "$@" | lacks NEEDED; ./a.out | has 1; }

# effect: -static-flang-libs | -static-libflangrt | -static-libgfortran | -Bstatic_pgi
test_static_runtime() { program_file "$@" | lacks 'NEEDED.*libflang'; ./a.out | has 1; }

# effect: -static-openmp
test_static_openmp() { plan -mp "$@" | has ' -l:libomp.a '; }

# effect: -no-flang-libs | -noFlangLibs | -nostdlib | -nodefaultlibs
test_no_runtime() { fails program_file "$@" | has 'undefined reference to ._jf_'; }

# effect: -r
test_relocatable() { program_file "$@" | has 'Type: +REL'; }

# effect: -Mnomain | -fno-fortran-main
test_no_main() { fails program_file "$@" | has 'undefined reference to .main'; }

# effect: -no-pie
test_fixed_address() { program_file "$@" | has 'Type: +EXEC'; }

# effect: -pie
test_position_independent() { program_file -no-pie "$@" | has 'Type: +DYN'; }

# effect: -rdynamic
test_exported_symbols() { unit; flang "$@" p.f90; nm -D a.out | has MAIN_; }

# effect: -s
test_strip() { program_file "$@" | lacks symtab; }

# effect: -nostartfiles
test_no_start_files() { program_file "$@" | lacks ' FUNC .* _start$'; }

# effect: -fuse-ld=gold | --ld-path=ld.gold
test_linker() { program_file "$@" | has gold-version; }

# effect: -static-libgcc | -shared-libgcc | -rtlib=libgcc | --rtlib=libgcc
test_given_to_link() { plan "$@" | has "clang.* ${1-none} .*-lflang"; }

# effect: -pthread
test_threads() { write c.c ''; flang "$@" -E -dM c.c | has _REENTRANT; }

# effect: -fcoarray=mpi
test_images_on_mpi() { plan "$@" | has ' -lflangmpi '; }

# effect: -fcoarray=single | -fcoarray=none
test_one_image() { plan -fcoarray=mpi "$@" | lacks flangmpi; }

dynamic_section() { unit 'subroutine s' 'print *, 1'; flang -shared "$@" p.f90 && readelf -d a.out; }

# effect: -fno-rtlib-add-rpath | -Mnorpath
test_no_run_path() { dynamic_section "$@" | lacks PATH; }

# effect: -frtlib-add-rpath | -Mrpath
test_run_path_again() { dynamic_section -Mnorpath "$@" | has PATH; }

# effect: -shared-libflangrt
test_shared_runtime_again() { dynamic_section -static-flang-libs "$@" | has 'libflang\.so'; }

# effect: -soname libs.so.3
test_bare_soname() { dynamic_section "$@" | has 'SONAME.*libs.so.3'; }

# effect: -version-script v | -retain-symbols-file v | --whole-archive | --no-whole-archive | --export-dynamic
# effect: -export-dynamic | --as-needed | --no-as-needed | --start-group | --end-group | -Bsymbolic
test_bare_linker_flag() { plan "$@" | has " -Xlinker ${1-none} "; }

# effect: --unwindlib=libgcc | -unwindlib=libgcc | -static-libstdc++ | -stdlib=libc++
test_for_the_link_by_clang() { plan "$@" | tail -n 1 | grep -F -- " ${1-none} "; }

# effect: -Bstatic
test_all_static() { unit; output "$@"; readelf -l a.out | lacks INTERP; }

# effect: -Bdynamic
test_static_for_a_while() {
  write c.c 'int f_(void) { return 42; }'
  flang -c c.c
  ar rc libf.a c.o
  flang -shared c.c -o libf.so
  unit 'integer f' 'print *, f()'
  flang p.f90 -L. -Bstatic -lf "$@"
  ./a.out | has 42
  readelf -d a.out | has 'libflang\.so'
}

# effect: -c++libs | -pgc++libs | -armpl | -armpl=ilp64,parallel
test_named_libraries() { plan "$@" | has '\.o .*-l(stdc\+\+|armpl_lp64|armpl_ilp64_mp) '; }
