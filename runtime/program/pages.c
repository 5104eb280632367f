#include "program/pages.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "program/heap.h"
#include "program/program.h"
#include "program/scratch.h"

enum {
  HUGE_PAGE = 2 << 20,
  LEAST_HUGE_ARRAY = 2 * HUGE_PAGE,
  // A buffer of which only the start is used stays in small pages.
  SMALL_HEAD = 512 << 10,
  // Each splits a mapping, of which a process may have 65,530.
  MOST_ADVISED = 8192,
  // glibc maps a block of 32 MiB by itself, whatever has gone before.
  LARGEST_REUSED = 31 << 20,
  // The count misses what C and the runtime give to free(), and so creeps up.
  SLIGHT_GROWTH = 1 << 20,
  REPEATS_BEFORE_KEEPING = 16,
  REPLACEMENTS_BEFORE_KEEPING = 2,
  LARGEST_KEPT = 1 << 30,
  SLACK_DIVISOR = 8,
};

static atomic_int advised;
static atomic_int keeps_pages;  // RISC-V exchanges nothing smaller

// A virtual machine may return its free huge pages to its host, and keep the small ones. The first
// touch of a huge page then takes several times as long as that of the same memory in small ones.
static bool host_takes_huge_pages(void) {
  char order[4] = "";
  int file =
      open("/sys/module/page_reporting/parameters/page_reporting_order", O_RDONLY | O_CLOEXEC);
  if (file < 0) {
    return false;
  }
  ssize_t length = read(file, order, sizeof order);
  close(file);
  return length == 2;  // one digit and a line feed; with no such host it is -1, or 11 or more
}

static bool wants_huge_pages(void) {
  static _Atomic enum { UNDECIDED, YES, NO } choice;
  if (choice == UNDECIDED) {
    bool wants = !jf_fortranopt_has("no_huge_pages") &&
                 (jf_fortranopt_has("huge_pages") || !host_takes_huge_pages());
    choice = wants ? YES : NO;
  }
  return choice == YES;
}

void _jf_prefer_huge_pages(void *address, ptrdiff_t bytes) {
  size_t skipped = jf_round_up((uintptr_t)address + SMALL_HEAD, HUGE_PAGE) - (uintptr_t)address;
  int earlier_error = errno;
  if ((size_t)bytes >= skipped + HUGE_PAGE && wants_huge_pages()) {
    (void)madvise((char *)address + skipped, ((size_t)bytes - skipped) / HUGE_PAGE * HUGE_PAGE,
                  MADV_HUGEPAGE);
  }
  errno = earlier_error;
}

// glibc keeps twice as much free memory as the largest block that it has seen freed, unless the
// user has chosen an amount. Several work arrays together are more than that.
static void keep_pages(void) {
  if (!atomic_exchange(&keeps_pages, true)) {
    void *volatile untouched = malloc(LARGEST_REUSED);
    free(untouched);
  }
}

void jf_note_large_allocation(LargeBlocks *use, void *address, size_t bytes) {
  use->held += bytes;
  if (use->held > use->most_held + SLIGHT_GROWTH) {
    // What is kept for speed goes before it can add to the program's peak.
    use->most_held = use->held;
    jf_trim_scratch();
    if (bytes > LARGEST_REUSED && keeps_pages) {
      malloc_trim(0);
    }
  } else if (++use->repeats == REPEATS_BEFORE_KEEPING) {
    keep_pages();
  }
  if (bytes >= LEAST_HUGE_ARRAY && advised++ < MOST_ADVISED) {
    _jf_prefer_huge_pages(address, (ptrdiff_t)bytes);
  }
}

void jf_note_large_release(LargeBlocks *use, size_t bytes) {
  use->held -= jf_min_size(use->held, bytes);  // another thread or C may have allocated it
  if (bytes >= LEAST_HUGE_ARRAY) {
    advised--;
  }
}

static bool is_about(size_t bytes, size_t wanted) {
  return jf_max_size(bytes, wanted) - jf_min_size(bytes, wanted) <= wanted / SLACK_DIVISOR;
}

bool jf_keep_idle_block(LargeBlocks *use, void *address, size_t bytes) {
  if (bytes <= LARGEST_REUSED || bytes > LARGEST_KEPT) {
    return false;
  }
  for (size_t i = 0; i < use->idle_count; i++) {
    if (use->idle[i] == address) {
      jf_fail(NULL, 0, "DEALLOCATE: the target has been deallocated already");
    }
  }
  use->last_released = bytes;
  if (use->replacements < REPLACEMENTS_BEFORE_KEEPING || use->idle_count == JF_MOST_IDLE_BLOCKS) {
    return false;
  }
  // The system may take the pages back whenever it is short of memory.
  size_t page = (size_t)getpagesize();
  size_t skipped = -(uintptr_t)address % page;
  int earlier_error = errno;
  bool is_kept =
      madvise((char *)address + skipped, (bytes - page - skipped) / page * page, MADV_FREE) == 0;
  errno = earlier_error;
  if (is_kept) {
    use->idle[use->idle_count++] = address;
  }
  return is_kept;
}

void *jf_take_idle_block(LargeBlocks *use, size_t bytes) {
  use->replacements += is_about(use->last_released, bytes);
  size_t total = use->held + bytes;
  for (size_t i = 0; i < use->idle_count; i++) {
    size_t size = malloc_usable_size(use->idle[i]);
    void *resized = is_about(size, bytes) ? realloc(use->idle[i], bytes) : NULL;
    if (resized != NULL) {
      use->idle[i] = use->idle[--use->idle_count];
      return resized;
    }
    total += size;
  }
  if (total > use->most_held + use->most_held / SLACK_DIVISOR) {
    jf_free_idle_blocks(use);
  }
  return NULL;
}

void jf_free_idle_blocks(LargeBlocks *use) {
  while (use->idle_count > 0) {
    free(use->idle[--use->idle_count]);
  }
}
