# Builds the launcher under each of its names, the LLVM worker where LLVM's C headers exist, and the
# documents of the flags. The driver's jar must be in DIST.
DIST ?= ../../../target/dist
BUILD ?= ../../../target/launcher
CFLAGS ?= -O2
REQUIRED_FLAGS := -std=c11 -D_GNU_SOURCE -pthread -Wall -Wextra -Werror

NAMES := flang flang-classic jflang flang1 flang2
LLVM_TOOLS := $(DIST)/bin/llvm-ar-99 $(DIST)/bin/llvm-ranlib-99
SOURCES := $(wildcard *.c)
WORKER_SOURCES := $(wildcard worker/*.c) message.c patience.c
HEADERS := $(wildcard *.h worker/*.h)

LLVM_CONFIG ?= $(lastword $(sort $(wildcard /usr/bin/llvm-config /usr/bin/llvm-config-[1-9][0-9])))
ifneq ($(LLVM_CONFIG),)
LLVM_INCLUDE := $(shell $(LLVM_CONFIG) --includedir)
ifneq ($(wildcard $(LLVM_INCLUDE)/llvm-c/Core.h),)
LLVM_MAJOR := $(firstword $(subst ., ,$(shell $(LLVM_CONFIG) --version)))
WORKER := $(DIST)/lib/jflang/llvm-worker-$(LLVM_MAJOR)
endif
endif

.PHONY: all
all: $(NAMES:%=$(DIST)/bin/%) $(WORKER) $(DIST)/bin/flang-mpi $(DIST)/lib/jflang/doctor $(DIST)/share/doc/jflang/flags.md \
  $(LLVM_TOOLS)

$(BUILD)/launcher: $(SOURCES) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(REQUIRED_FLAGS) $(CFLAGS) $(SOURCES) $(LDFLAGS) -o $@

# Copies, not links: a user's link of any name must lead to a file whose name gives the defaults.
$(DIST)/bin/%: $(BUILD)/launcher
	install -D $< $@

$(LLVM_TOOLS): llvm-tool
	install -D $< $@

$(DIST)/bin/flang-mpi: flang-mpi
	install -D $< $@

$(DIST)/lib/jflang/doctor: doctor
	install -D $< $@

# A newer LLVM deprecates functions whose successors the older ones lack.
$(DIST)/lib/jflang/llvm-worker-%: $(WORKER_SOURCES) $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(REQUIRED_FLAGS) -Wno-deprecated-declarations $(CFLAGS) -isystem $(LLVM_INCLUDE) \
	  $(WORKER_SOURCES) $(LDFLAGS) $(shell $(LLVM_CONFIG) --ldflags --libs) \
	  -Wl,-rpath,$(shell $(LLVM_CONFIG) --libdir) -o $@

$(DIST)/share/doc/jflang/flags.md: $(wildcard ../src/main/java/org/jflang/driver/flags/*.java)
	java -cp '$(DIST)/lib/jflang/*' org.jflang.driver.flags.FlagDocuments $(DIST)
