// Where each image keeps its coarrays. A coarray is ordinary storage, so it is found by its
// address.
#include <link.h>
#include <stdlib.h>
#include <string.h>

#include "core/descriptor.h"
#include "images/images.h"
#include "program/program.h"

// An allocatable coarray, or the static storage of the program or of one of its libraries.
typedef struct {
  char *start;
  size_t bytes;
  char **starts;  // by process; NULL where it does not exist
  const Team *team;
  void **holder;
  const JfType *type;
  ptrdiff_t *cobounds;
  bool is_attached;
} Region;

// Sorted by address.
static Region *regions;
static size_t region_count;

static size_t count_starting_by(const char *address) {
  size_t low = 0;
  size_t high = region_count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if ((uintptr_t)regions[middle].start <= (uintptr_t)address) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// A region's end belongs to it, since an object of no size may lie there.
static bool holds(const char *start, size_t bytes, const char *address) {
  return (uintptr_t)address - (uintptr_t)start <= bytes;
}

static Region *region_of(const char *address) {
  size_t before = count_starting_by(address);
  Region *region = before == 0 ? NULL : &regions[before - 1];
  return region != NULL && holds(region->start, region->bytes, address) ? region : NULL;
}

static void forget(Region *region) {
  for (int process = 0; process < jf_initial_team.size; process++) {
    if (region->starts[process] != NULL) {
      jf_transport->note_attached(process, region->starts[process], region->bytes, false);
    }
  }
  if (region->is_attached) {
    jf_transport->detach(region->start);
  }
  free((void *)region->starts);
  free(region->cobounds);
  region_count--;
  memmove(region, region + 1, (size_t)(regions + region_count - region) * sizeof *region);
}

// A coarray in an extension of a polymorphic object's declared type is freed without notice, and
// leaves its region behind until the storage is used again.
static void forget_overlapping(const char *start, size_t bytes) {
  size_t place = count_starting_by(start + jf_max_size(bytes, 1) - 1);
  while (place > 0 &&
         (uintptr_t)regions[place - 1].start + jf_max_size(regions[place - 1].bytes, 1) >
             (uintptr_t)start) {
    forget(&regions[--place]);
  }
}

static void add(Region region) {
  size_t place = count_starting_by(region.start);
  regions = _jf_reallocate(regions, (ptrdiff_t)((region_count + 1) * sizeof region), NULL, 0);
  memmove(&regions[place + 1], &regions[place], (region_count++ - place) * sizeof region);
  regions[place] = region;
}

// What an image tells the others of its part of a coarray, or of its static storage.
typedef struct {
  char *start;
  size_t bytes;
  bool is_attached;
} Storage;

static Storage *attach_on_all(const Team *team, Storage *own, JfImageStatus *status) {
  own->is_attached = jf_transport->attach(own->start, own->bytes);
  Storage *all = jf_gather(team, own, sizeof *own, status);
  for (int place = 0; place < team->size; place++) {
    jf_transport->note_attached(jf_process_at(team, place), all[place].start, all[place].bytes,
                                all[place].is_attached);
  }
  return all;
}

// Static storage in the order of loading, which is the same on every image.
static Region *segments;
static size_t segment_count;

// The main program's variables. An MPI attaches only so many pieces, and few libraries have
// coarrays.
static Storage program_data;

static char *loaded_address(const struct dl_phdr_info *object, const ElfW(Phdr) * header) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
  return (char *)(object->dlpi_addr + header->p_vaddr);
}

// They lie in its last writable segment, after any part of that which has become read-only.
static int find_program_data(struct dl_phdr_info *program, size_t size, void *unused) {
  (void)size;
  (void)unused;
  uintptr_t start = 0;
  char *end = NULL;
  for (int i = 0; i < program->dlpi_phnum; i++) {
    const ElfW(Phdr) *header = &program->dlpi_phdr[i];
    char *address = loaded_address(program, header);
    if (header->p_type == PT_GNU_RELRO) {
      start = jf_max_size(start, (uintptr_t)address + header->p_memsz);
    } else if (header->p_type == PT_LOAD && (header->p_flags & PF_W)) {
      start = jf_max_size(start, (uintptr_t)address);
      end = address + header->p_memsz;
    }
  }
  if (start < (uintptr_t)end) {
    program_data.bytes = (uintptr_t)end - start;
    program_data.start = end - program_data.bytes;
  }
  return 1;
}

static int list_segments(struct dl_phdr_info *object, size_t size, void *unused) {
  (void)size;
  (void)unused;
  for (int i = 0; i < object->dlpi_phnum; i++) {
    const ElfW(Phdr) *header = &object->dlpi_phdr[i];
    if (header->p_type == PT_LOAD && (header->p_flags & PF_W)) {
      segments = _jf_reallocate(segments, (ptrdiff_t)(++segment_count * sizeof(Region)), NULL, 0);
      char *start = loaded_address(object, header);
      segments[segment_count - 1] = (Region){.start = start, .bytes = header->p_memsz};
    }
  }
  return 0;
}

void jf_find_static_storage(void) {
  (void)dl_iterate_phdr(list_segments, NULL);
  (void)dl_iterate_phdr(find_program_data, NULL);
}

static char **no_starts(void) {
  size_t bytes = (size_t)jf_initial_team.size * sizeof(char *);
  return (char **)memset(_jf_allocate((ptrdiff_t)bytes, NULL, 0), 0, bytes);
}

void jf_share_static_storage(void) {
  char **own = (char **)_jf_allocate((ptrdiff_t)(segment_count * sizeof *own), NULL, 0);
  for (size_t i = 0; i < segment_count; i++) {
    own[i] = segments[i].start;
  }
  JfImageStatus status;
  char **all =
      (char **)jf_gather(&jf_initial_team, (void *)own, segment_count * sizeof *own, &status);
  for (size_t i = 0; i < segment_count; i++) {
    segments[i].starts = no_starts();
    for (int process = 0; process < jf_initial_team.size; process++) {
      segments[i].starts[process] = all[((size_t)process * segment_count) + i];
    }
    add(segments[i]);
  }
  free((void *)all);
  free((void *)own);
  free(attach_on_all(&jf_initial_team, &program_data, &status));
}

JfImageStatus _jf_coarray_register(void *holder, ptrdiff_t bytes, const JfType *type,
                                   const ptrdiff_t *cobounds, int32_t corank, const char *file,
                                   int32_t line) {
  const Team *team = jf_current_team;
  ptrdiff_t cobound_bytes = (ptrdiff_t)sizeof *cobounds * 2 * corank;
  Region region = {.start = *(char **)holder,
                   .bytes = (size_t)bytes,
                   .starts = no_starts(),
                   .team = team,
                   .holder = (void **)holder,
                   .type = type,
                   .cobounds = _jf_allocate(cobound_bytes, file, line)};
  memcpy(region.cobounds, cobounds, (size_t)cobound_bytes);
  JfImageStatus status;
  forget_overlapping(region.start, region.bytes);
  Storage own = {.start = region.start, .bytes = region.bytes};
  Storage *all = attach_on_all(team, &own, &status);
  region.is_attached = own.is_attached;
  for (int place = 0; place < team->size; place++) {
    if (all[place].start != NULL && all[place].bytes != region.bytes) {
      jf_fail(file, line, "ALLOCATE: a coarray has %td bytes on image %d, but %zu on image %d",
              bytes, team->self + 1, all[place].bytes, place + 1);
    }
    region.starts[jf_process_at(team, place)] = all[place].start;
  }
  free(all);
  add(region);
  return status;
}

JfImageStatus _jf_coarray_release(void *data) {
  JfImageStatus status = _jf_sync_team(NULL);
  Region *region = region_of(data);
  if (region != NULL) {
    forget(region);
  }
  return status;
}

JfImageStatus _jf_coarray_moved(void *holder) {
  Region *region = region_of(*(char **)holder);
  if (region != NULL) {
    region->holder = (void **)holder;
  }
  return _jf_sync_team(NULL);
}

void jf_destroy_objects(void *objects, size_t count, const JfType *type, bool finalize) {
  union {
    JfDescriptor header;
    char storage[sizeof(JfDescriptor) + sizeof(JfDimension) + sizeof(void *)];
  } vector = {.header = {.base = objects,
                         .element_bytes = type->bytes,
                         .version = JF_DESCRIPTOR_VERSION_CURRENT,
                         .rank = (int8_t)(count != 1),
                         .type = JF_TYPE_CODE_DERIVED,
                         .flags = JF_DESCRIPTOR_FLAG_ADDENDUM}};
  JfDimension dimension = {1, (ptrdiff_t)count, type->bytes};
  char *rest = vector.storage + sizeof(JfDescriptor);
  memcpy(rest, &dimension, sizeof dimension);
  memcpy(rest + (vector.header.rank * sizeof dimension), (const void *)&type, sizeof(void *));
  (void)_jf_object_destroy(&vector.header, finalize);
}

void jf_deallocate_coarrays_of(const Team *team) {
  for (size_t i = region_count; i > 0; i = jf_min_size(i - 1, region_count)) {
    Region region = regions[i - 1];
    if (region.team != team) {
      continue;
    }
    forget(&regions[i - 1]);
    if (*region.holder == region.start) {
      if (region.type != NULL && region.type->bytes > 0) {
        jf_destroy_objects(region.start, region.bytes / (size_t)region.type->bytes, region.type,
                           true);
      }
      _jf_free(region.start);
      *region.holder = NULL;
    }
  }
}

void *_jf_coarray_cobounds(void *data, const char *file, int32_t line) {
  const Region *region = region_of(data);
  if (region == NULL || region->cobounds == NULL) {
    jf_fail(file, line, "The coarray is not allocated");
  }
  return region->cobounds;
}

void *_jf_coarray_address(int32_t process, void *address, const char *file, int32_t line) {
  if (process == jf_own_process()) {
    return address;
  }
  const Region *region = region_of(address);
  if (region == NULL || region->starts[process] == NULL) {
    jf_fail(file, line, "The coarray does not exist on image %d of the initial team", process + 1);
  }
  return region->starts[process] + ((char *)address - region->start);
}

void *_jf_image_own_table(int32_t process, void *table) {
  if (process == jf_own_process()) {
    return table;
  }
  for (size_t i = 0; i < segment_count; i++) {
    if (holds(segments[i].starts[process], segments[i].bytes, table)) {
      return segments[i].start + ((char *)table - segments[i].starts[process]);
    }
  }
  return table;  // read-only storage of a program that is loaded at a fixed address
}
