# Builds the runtime libraries:
#   make -C runtime DIST=<installation> BUILD=<folder for objects> GENERATED=<folder of jflang_entries.h>

# Line tables serve backtraces. With more, llvm-dwarfdump 22 hangs on programs that hold this code.
CFLAGS ?= -O2 -g1
FLAGS = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Wall -Wextra -Werror -fPIC \
  -fvisibility=hidden -fno-semantic-interposition -I. -I$(GENERATED) -MMD -MP

# glibc declares its _Float128 functions only to a compiler that claims to be GCC 4.4 or newer.
FLAGS += $(if $(findstring clang,$(CC)),-fgnuc-version=4.4)

# The number in the sonames; see docs/compatibility.md.
INTERFACE = 1

LIB = $(DIST)/lib
objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(addsuffix /*.c,$(1)))))
RUNTIME = $(call objects,core program io images intrinsics interop legacy)
# libflang.so is loaded once and for good, and has its own build of these. It finds a thread's
# variables without a call, in space of which a process has too little for many copies of libflang.a.
RESIDENT = program/heap program/lifetime program/scratch io/defined io/stream io/thread intrinsics/random
SHARED = $(filter-out $(RESIDENT:%=$(BUILD)/%.o),$(RUNTIME)) $(RESIDENT:%=$(BUILD)/%.shared.o)
MAIN = $(call objects,main)
OPENMP = $(call objects,openmp omplib)
OMPSTUB = $(call objects,ompstub omplib)
MPI = $(call objects,mpi)
MODULES = $(patsubst modules/%.F90,$(DIST)/include/%.mod,$(wildcard modules/*.F90))

# Link lines written for Classic Flang name these; most of what they held is in libflang and libm.
OLD_NAMES = $(LIB)/libflangrti.a $(LIB)/libpgmath.a

.PHONY: all libraries
.DELETE_ON_ERROR:
all: libraries $(MODULES) \
  $(addprefix $(DIST)/include/,ISO_Fortran_binding.h omp_lib.h omp_lib_kinds.inc omp_lib_interfaces.inc)
libraries: $(LIB)/libflang.so $(LIB)/libflang.a $(LIB)/libflangmain.a $(LIB)/libompstub.a $(OLD_NAMES) \
  $(LIB)/by-path/libflang.so

# nodelete: units outlive any one user.
$(LIB)/libflang.so.$(INTERFACE): $(SHARED) | $(LIB)
	$(CC) -shared -Wl,-soname,$(@F) -Wl,-z,defs,-z,nodelete,-z,noexecstack \
	  -Wl,-Bsymbolic-functions $(LDFLAGS) -o $@ $^ -lm -lpthread -ldl

# Build tools that link with another driver copy our -L and -l, and no run path. For them -lflang is
# this script. It names a library with no soname, so the linker records that one's whole path; and
# that is a filter, whose every function the loader takes from the one true runtime.
$(LIB)/by-path/libflang.so: $(LIB)/libflang.so.$(INTERFACE)
	@mkdir -p $(@D)
	nm -D --defined-only $< | awk '{ print "void " $$3 "(void) {}" }' | \
	  $(CC) -shared -fPIC -fno-builtin -nostdlib -w -x c - -x none -Wl,--filter=$(<F),--no-as-needed $< \
	  -Wl,-rpath,'$$ORIGIN/..',-z,noexecstack $(LDFLAGS) -o $(@D)/libflang-filter.so.$(INTERFACE)
	echo 'INPUT(libflang-filter.so.$(INTERFACE))' >$@

# Programs of several images need this one, which is built only where MPI is installed.
MPICC ?= mpicc
ifneq ($(shell command -v $(MPICC)),)
all: $(LIB)/libflangmpi.so
endif
$(MPI): override CC = $(MPICC)
$(LIB)/libflangmpi.so.$(INTERFACE): $(MPI) | $(LIB)
	$(MPICC) -shared -Wl,-soname,$(@F) -Wl,-z,defs,-z,noexecstack $(LDFLAGS) -o $@ $^

$(LIB)/%.so: $(LIB)/%.so.$(INTERFACE)
	ln -sf $(<F) $@

$(LIB)/libflang.a: $(RUNTIME)
$(LIB)/libflangmain.a: $(MAIN)
# Meson links a program of Fortran and C with `cc -lflang -lpgmath`, and so needs `main` here.
$(LIB)/libpgmath.a: $(MAIN)
# Only OpenMP programs take anything from this one, so only they need libomp.
$(LIB)/libflangrti.a: $(OPENMP)
$(LIB)/libompstub.a: $(OMPSTUB)
$(LIB)/%.a: | $(LIB)
	rm -f $@
	$(AR) qcs $@ $^

# Loads that span two fresh stores stall.
$(BUILD)/core/%.o: FLAGS += -fno-tree-slp-vectorize
# On i386 the linker refuses clang's thread-local storage under this flag.
ifeq ($(filter i386-% i686-%,$(shell $(CC) -dumpmachine)),)
# LeakSanitizer follows frame pointers from malloc to the line of an ALLOCATE.
$(BUILD)/program/heap.o $(BUILD)/program/heap.shared.o: FLAGS += -fno-plt -fno-omit-frame-pointer
endif
$(BUILD)/intrinsics/matmul.o: FLAGS += -ffp-contract=fast
# Flags, since clang passes vectors in memory if only an attribute allows their instructions.
ifneq ($(filter x86_64-%,$(shell $(CC) -dumpmachine)),)
$(BUILD)/intrinsics/vector_math_256.o: FLAGS += -mavx2 -mfma -ffp-contract=off
$(BUILD)/intrinsics/vector_math_512.o: FLAGS += -mavx512f -mfma -ffp-contract=off
endif
$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(CFLAGS) -c -o $@ $<
$(BUILD)/%.shared.o: %.c Makefile
	@mkdir -p $(@D)
	$(CC) $(FLAGS) -ftls-model=initial-exec -DJF_RESIDENT $(CFLAGS) -c -o $@ $<

$(DIST)/include/%.h: include/%.h
	install -D -m 644 $< $@

$(DIST)/include/omp_lib.h: include/omp_lib.inc
	install -D -m 644 $< $@

$(DIST)/include/%.inc: include/%.inc
	install -D -m 644 $< $@

MODULE_INPUTS = $(wildcard modules/*.F90) $(wildcard include/omp_lib_*.inc) ../include-specs/symbols.spec

# The compiler leaves an unchanged module file alone, so they are touched for make's sake.
$(MODULES) &: $(MODULE_INPUTS)
	@mkdir -p $(@D)
	FLANG_SERVER=0 $(DIST)/bin/jflang -fsyntax-only -J $(@D) $(filter %.F90,$^)
	touch $(MODULES)

# The intrinsic modules of every target, each in a folder of its own. They need no C compiler.
TARGETS = $(addsuffix -unknown-linux-gnu,x86_64 i386 aarch64 riscv64 loongarch64 powerpc64le) \
  $(addsuffix -pc-windows-msvc,x86_64 i686 aarch64)
.PHONY: target-modules
target-modules: $(patsubst %,$(DIST)/include/%/iso_c_binding.mod,$(TARGETS))

# For this machine's own target, USE, INTRINSIC looks in the folder above.
$(DIST)/include/%/iso_c_binding.mod: $(MODULE_INPUTS) | $(MODULES)
	@mkdir -p $(@D)
	FLANG_SERVER=0 $(DIST)/bin/jflang --target=$* -fsyntax-only -J $(@D) $(filter %.F90,$^)
	touch $@

$(LIB):
	mkdir -p $@

-include $(patsubst %.o,%.d,$(sort $(RUNTIME) $(SHARED)) $(MAIN) $(OPENMP) $(OMPSTUB) $(MPI))
