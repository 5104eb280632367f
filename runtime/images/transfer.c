// Moving data between images.
#include <stdlib.h>
#include <string.h>

#include "core/descriptor.h"
#include "core/elements.h"
#include "images/images.h"

static void copy_within_process(JfTransferWay way, Runs runs, char *buffer) {
  size_t total = runs.count * runs.bytes;
  // What is put may be a part of the same coarray.
  bool is_staged = way != JF_TRANSFER_WAY_GET && runs.count > 1;
  char *data = is_staged ? memcpy(_jf_allocate((ptrdiff_t)total, NULL, 0), buffer, total) : buffer;
  for (size_t i = 0; i < runs.count; i++) {
    if (way == JF_TRANSFER_WAY_GET) {
      memmove(data + (i * runs.bytes), runs.starts[i], runs.bytes);
    } else {
      memmove(runs.starts[i], data + (i * runs.bytes), runs.bytes);
    }
  }
  if (is_staged) {
    free(data);
  }
}

static void move(int process, JfTransferWay way, Runs runs, char *buffer) {
  if (runs.count == 0 || runs.bytes == 0) {
    return;
  }
  if (process == jf_own_process()) {
    copy_within_process(way, runs, buffer);
  } else if (way == JF_TRANSFER_WAY_GET) {
    jf_transport->get(process, runs, buffer);
  } else {
    jf_transport->put(process, runs, buffer);
  }
}

// Other images may be writing the elements that this one has left alone.
static void put_changes(int process, Runs elements, char *buffer) {
  size_t bytes = elements.bytes;
  char *before = buffer + (elements.count * bytes);
  char **changed = (char **)_jf_allocate((ptrdiff_t)(elements.count * sizeof *changed), NULL, 0);
  size_t count = 0;
  for (size_t i = 0; i < elements.count; i++) {
    if (memcmp(buffer + (i * bytes), before + (i * bytes), bytes) != 0) {
      memcpy(before + (count * bytes), buffer + (i * bytes), bytes);
      changed[count++] = elements.starts[i];
    }
  }
  move(process, JF_TRANSFER_WAY_PUT, (Runs){changed, count, bytes}, before);
  free((void *)changed);
}

void _jf_image_transfer_scattered(int32_t process, JfTransferWay way, void *buffer, void *addresses,
                                  ptrdiff_t count, ptrdiff_t element_bytes) {
  Runs runs = {(char *const *)addresses, (size_t)count, (size_t)element_bytes};
  if (way == JF_TRANSFER_WAY_PUT_CHANGES) {
    put_changes(process, runs, buffer);
  } else {
    move(process, way, runs, buffer);
  }
}

void _jf_image_transfer(int32_t process, JfTransferWay way, void *buffer,
                        const JfDescriptor *object) {
  Array array;
  jf_array_from_descriptor(&array, object);
  if (jf_array_count(&array) == 0) {
    return;
  }
  size_t run = way == JF_TRANSFER_WAY_PUT_CHANGES ? 1 : jf_array_take_run(&array);
  size_t count = jf_array_count(&array);
  char **starts = count == 1 ? &array.base
                             : (char **)_jf_allocate((ptrdiff_t)(count * sizeof *starts), NULL, 0);
  for (size_t i = 0; i < count; i++) {
    starts[i] = array.base + jf_array_offset(&array, i);
  }
  _jf_image_transfer_scattered(process, way, buffer, (void *)starts, (ptrdiff_t)count,
                               (ptrdiff_t)run * object->element_bytes);
  if (count != 1) {
    free((void *)starts);
  }
}

// Adjacent objects whose allocatable components still hold another process's addresses.
typedef struct {
  char *first;
  size_t count;
  const JfType *type;
} Borrowers;

static Borrowers fetch_part(int process, const JfComponent *part, char *slot) {
  if (jf_component_is(part, JF_COMPONENT_TRAIT_ALLOCATABLE)) {
    char *remote = *jf_data_in(slot);
    if (remote == NULL) {
      return (Borrowers){0};
    }
    if (jf_component_is(part, JF_COMPONENT_TRAIT_POLYMORPHIC)) {
      void **table = (void **)(((JfDescriptor *)slot)->dims + part->rank);
      *table = _jf_image_own_table(process, *table);
    }
    size_t bytes = jf_data_bytes_in(part, slot);
    *jf_data_in(slot) = _jf_allocate((ptrdiff_t)bytes, NULL, 0);
    move(process, JF_TRANSFER_WAY_GET, (Runs){&remote, 1, bytes}, *jf_data_in(slot));
  }
  Elements elements = jf_elements_in(part, slot);
  return (Borrowers){elements.base, elements.count, jf_type_in(part, slot)};
}

void _jf_image_get_owned(int32_t process, void *copy, ptrdiff_t count, const JfType *type) {
  Borrowers *pending = NULL;
  size_t waiting = 0;
  size_t capacity = 0;
  for (Borrowers next = {copy, (size_t)count, type};; next = pending[--waiting]) {
    for (size_t i = 0; i < next.count; i++) {
      char *object = next.first + ((ptrdiff_t)i * next.type->bytes);
      for (int p = 0; p < next.type->part_count; p++) {
        const JfComponent *part = &next.type->parts[p];
        Borrowers inner = fetch_part(process, part, object + part->offset);
        if (inner.count == 0 || !jf_type_is(inner.type, JF_TYPE_TRAIT_OWNS_STORAGE)) {
          continue;
        }
        if (waiting == capacity) {
          capacity = (2 * capacity) + 1;
          pending = _jf_reallocate(pending, (ptrdiff_t)(capacity * sizeof *pending), NULL, 0);
        }
        pending[waiting++] = inner;
      }
    }
    if (waiting == 0) {
      break;
    }
  }
  free(pending);
}
