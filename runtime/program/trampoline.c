// Trampolines give an internal procedure an address of its own, with no executable stack. The pool
// is made of pairs of pages. The first holds identical stubs and is never written again; each stub
// reads the slot that lies exactly one page after it.
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "program/lifetime.h"
#include "program/program.h"

#if defined(__powerpc64__)
enum { STUB_BYTES = 32 };
#else
enum { STUB_BYTES = 16 };
#endif

typedef struct __attribute__((aligned(STUB_BYTES))) Slot {
  union {
    void *chain;
    struct Slot *next_free;
  };
  void *function;
} Slot;

static pthread_mutex_t pool_lock = PTHREAD_MUTEX_INITIALIZER;
static Slot *free_slots;

static size_t page_bytes(void) { return (size_t)sysconf(_SC_PAGESIZE); }

#if defined(__x86_64__)
static void write_stub(char *stub, size_t distance) {
  enum { LOAD_END = 7, JUMP_END = 13 };
  const struct __attribute__((packed)) {
    uint8_t load_r10[3];
    int32_t chain;
    uint8_t jump[2];
    int32_t function;
  } code = {{0x4C, 0x8B, 0x15},
            (int32_t)(distance + offsetof(Slot, chain) - LOAD_END),
            {0xFF, 0x25},
            (int32_t)(distance + offsetof(Slot, function) - JUMP_END)};
  memcpy(stub, &code, sizeof code);
}
#elif defined(__aarch64__)
// LLVM moved the static chain from x18 to x15 in release 21, so the stub sets both.
static void write_stub(char *stub, size_t distance) {
  const uint32_t load_from_slot = 0x58000000U | (uint32_t)distance << 3U;
  const uint32_t code[] = {
      load_from_slot | 15U,  // ldr x15, chain
      0xAA0F03F2U,           // mov x18, x15
      load_from_slot | 17U,  // ldr x17, function
      0xD61F0220U,           // br x17
  };
  memcpy(stub, code, sizeof code);
}
#elif defined(__i386__)
static void write_stub(char *stub, size_t distance) {
  Slot *slot = (Slot *)(stub + distance);
  const struct __attribute__((packed)) {
    uint8_t load_ecx[2];
    void **chain;
    uint8_t jump[2];
    void **function;
  } code = {{0x8B, 0x0D}, &slot->chain, {0xFF, 0x25}, &slot->function};
  memcpy(stub, &code, sizeof code);
}
#elif defined(__riscv) && __riscv_xlen == 64
static void write_stub(char *stub, size_t distance) {
  const uint32_t code[] = {
      0x00000317U | (uint32_t)distance,  // auipc t1, slot
      0x00033383U,                       // ld t2, chain(t1)
      0x00833303U,                       // ld t1, function(t1)
      0x00030067U,                       // jr t1
  };
  memcpy(stub, code, sizeof code);
}
#elif defined(__powerpc64__) && _CALL_ELF == 2
// Whoever calls through a pointer leaves it in r12, and the function expects its own address there.
static void write_stub(char *stub, size_t distance) {
  const uint32_t high = (uint32_t)(distance + 0x8000U) >> 16U;
  const uint32_t low = (uint32_t)distance & 0xFFFFU;
  const uint32_t code[] = {
      0x3D8C0000U | high,        // addis r12, r12, slot
      0xE96C0000U | low,         // ld r11, chain(r12)
      0xE98C0000U | (low + 8U),  // ld r12, function(r12)
      0x7D8903A6U,               // mtctr r12
      0x4E800420U,               // bctr
  };
  memcpy(stub, code, sizeof code);
}
#else
#error "the runtime has no trampolines for this processor"
#endif

static bool grow_pool(void) {
  const size_t page = page_bytes();
  char *stubs = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (stubs == MAP_FAILED) {
    return false;
  }
  for (size_t at = 0; at < page; at += sizeof(Slot)) {
    write_stub(stubs + at, page);
  }
  __builtin___clear_cache(stubs, stubs + page);
  if (mprotect(stubs, page, PROT_READ | PROT_EXEC) != 0) {
    return false;
  }
  Slot *slots = (Slot *)(stubs + page);
  for (size_t i = 0; i < page / sizeof(Slot); i++) {
    slots[i].next_free = free_slots;
    free_slots = &slots[i];
  }
  return true;
}

void *_jf_trampoline_make(void *function, void *chain) {
  pthread_mutex_lock(&pool_lock);
  if (free_slots == NULL && !grow_pool()) {
    pthread_mutex_unlock(&pool_lock);
    jf_fail(NULL, 0, "no executable memory to pass an internal procedure as an argument");
  }
  Slot *slot = free_slots;
  free_slots = slot->next_free;
  pthread_mutex_unlock(&pool_lock);
  slot->chain = chain;
  slot->function = function;
  return (char *)slot - page_bytes();
}

void _jf_trampoline_free(void *trampoline) {
  Slot *slot = (Slot *)((char *)trampoline + page_bytes());
  pthread_mutex_lock(&pool_lock);
  slot->next_free = free_slots;
  free_slots = slot;
  pthread_mutex_unlock(&pool_lock);
}

// The list runs through the pages, so it is first cut down to one slot of each.
__attribute__((destructor(JF_DESTROY_LAST))) static void unmap_pool(void) {
  if (!jf_is_unloading()) {
    return;
  }
  const size_t page = page_bytes();
  for (Slot **link = &free_slots; *link != NULL;) {
    if ((uintptr_t)*link % page == 0) {
      link = &(*link)->next_free;
    } else {
      *link = (*link)->next_free;
    }
  }
  for (Slot *slot; (slot = free_slots) != NULL;) {
    free_slots = slot->next_free;
    munmap((char *)slot - page, 2 * page);
  }
}
