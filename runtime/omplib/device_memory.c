// The device memory routines, for the one device that there is: the host.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "omplib/omplib.h"
#include "openmp/depend_objects.h"

// Without libomp there are no tasks to wait for.
#pragma weak __kmpc_global_thread_num
#pragma weak __kmpc_omp_wait_deps

enum { MOST_DIMENSIONS = 15 };

static bool is_host(int device) {
  return device == OMP_INITIAL_DEVICE || device == omp_get_initial_device();
}

void *omp_target_alloc(size_t bytes, int device) {
  return is_host(device) && bytes > 0 ? malloc(bytes) : NULL;
}

void omp_target_free(void *address, int device) {
  if (is_host(device)) {
    free(address);
  }
}

int omp_target_is_present(const void *address, int device) {
  (void)address;
  return is_host(device);
}

int omp_target_is_accessible(const void *address, size_t bytes, int device) {
  (void)bytes;
  return omp_target_is_present(address, device);
}

void *omp_get_mapped_ptr(void *address, int device) { return is_host(device) ? address : NULL; }

// On the host an address can stand only for itself.
int omp_target_associate_ptr(const void *host, const void *storage, size_t bytes, size_t offset,
                             int device) {
  (void)bytes;
  return is_host(device) && host == (const char *)storage + offset ? 0 : EINVAL;
}

int omp_target_disassociate_ptr(const void *host, int device) {
  (void)host;
  return is_host(device) ? 0 : EINVAL;
}

int omp_target_memcpy(void *to, const void *from, size_t bytes, size_t to_offset,
                      size_t from_offset, int to_device, int from_device) {
  if (!is_host(to_device) || !is_host(from_device) || (bytes > 0 && (!to || !from))) {
    return EINVAL;
  }
  if (bytes > 0) {
    memmove((char *)to + to_offset, (const char *)from + from_offset, bytes);
  }
  return 0;
}

// Which element of the whole array starts a row of the block. The last dimension is contiguous.
static size_t start_of_row(size_t row, int rank, const size_t *volume, const size_t *offsets,
                           const size_t *extents) {
  size_t element = offsets[rank - 1];
  size_t stride = 1;
  for (int dim = rank - 2; dim >= 0; dim--) {
    stride *= extents[dim + 1];
    element += (offsets[dim] + row % volume[dim]) * stride;
    row /= volume[dim];
  }
  return element;
}

int omp_target_memcpy_rect(void *to, const void *from, size_t element_bytes, int rank,
                           const size_t *volume, const size_t *to_offsets,
                           const size_t *from_offsets, const size_t *to_extents,
                           const size_t *from_extents, int to_device, int from_device) {
  if (!to && !from) {
    return MOST_DIMENSIONS;
  }
  if (rank < 1 || rank > MOST_DIMENSIONS) {
    return EINVAL;
  }
  size_t rows = 1;
  for (int dim = 0; dim < rank - 1; dim++) {
    rows *= volume[dim];
  }
  int status = 0;
  for (size_t row = 0; row < rows && status == 0; row++) {
    status = omp_target_memcpy(
        to, from, volume[rank - 1] * element_bytes,
        start_of_row(row, rank, volume, to_offsets, to_extents) * element_bytes,
        start_of_row(row, rank, volume, from_offsets, from_extents) * element_bytes, to_device,
        from_device);
  }
  return status;
}

// An asynchronous copy is made at once, when the tasks on which it depends have ended.
static void await_objects(int count, void *const *objects) {
  for (int i = 0; i < count && __kmpc_omp_wait_deps; i++) {
    KmpDependence dependence = *jf_omp_held_by((ptrdiff_t)objects[i]);
    __kmpc_omp_wait_deps(NULL, __kmpc_global_thread_num(NULL), 1, &dependence, 0, NULL);
  }
}

int omp_target_memcpy_async(void *to, const void *from, size_t bytes, size_t to_offset,
                            size_t from_offset, int to_device, int from_device, int count,
                            void *const *objects) {
  await_objects(count, objects);
  return omp_target_memcpy(to, from, bytes, to_offset, from_offset, to_device, from_device);
}

int omp_target_memcpy_rect_async(void *to, const void *from, size_t element_bytes, int rank,
                                 const size_t *volume, const size_t *to_offsets,
                                 const size_t *from_offsets, const size_t *to_extents,
                                 const size_t *from_extents, int to_device, int from_device,
                                 int count, void *const *objects) {
  await_objects(count, objects);
  return omp_target_memcpy_rect(to, from, element_bytes, rank, volume, to_offsets, from_offsets,
                                to_extents, from_extents, to_device, from_device);
}
