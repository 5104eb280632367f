// Puts a list through all five operations of the work queue. It uses no library, so the same
// source runs on the host and in a GPU kernel.
#include "core/runtime.h"

void *malloc(size_t bytes);
void free(void *address);

void *_jf_try_allocate(ptrdiff_t bytes) { return malloc((size_t)bytes); }

void _jf_free(void *address) { free(address); }

typedef struct Node {
  struct Node *next;
  int64_t value;
} Node;

// The table that the compiler would make, but for the fields that these operations do not read.
typedef struct {
  JfType type;
  JfComponent next;
  Node default_value;
} NodeTable;

typedef struct {
  _Alignas(JfDescriptor) char descriptor[sizeof(JfDescriptor)];
  const JfType *addendum;
} Scalar;

static const JfDescriptor *describe(Scalar *scalar, Node *node, const JfType *type) {
  JfDescriptor *descriptor = (JfDescriptor *)scalar->descriptor;
  *descriptor = (JfDescriptor){.base = node,
                               .element_bytes = sizeof *node,
                               .type = JF_TYPE_CODE_DERIVED,
                               .flags = JF_DESCRIPTOR_FLAG_ADDENDUM};
  scalar->addendum = type;
  return descriptor;
}

// Whether a list holds 1 to `length`, in nodes that the other list does not share.
static bool is_copy(const Node *copy, const Node *original, int length) {
  for (int i = 1; i <= length; i++, copy = copy->next, original = original->next) {
    if (copy == NULL || copy == original || copy->value != i) {
      return false;
    }
  }
  return copy == NULL;
}

// Gives 0, or the number of the step that went wrong.
int exercise_list(int length) {
  NodeTable table = {.type = {.bytes = sizeof(Node),
                              .code = JF_TYPE_CODE_DERIVED,
                              .traits = JF_TYPE_TRAIT_OWNS_STORAGE | JF_TYPE_TRAIT_FINALIZABLE,
                              .parts = &table.next,
                              .part_count = 1,
                              .default_value = &table.default_value},
                     .next = {.type = &table.type,
                              .storage_bytes = sizeof(Node *),
                              .element_bytes = sizeof(Node),
                              .count = 1,
                              .traits = JF_COMPONENT_TRAIT_ALLOCATABLE},
                     .default_value = {NULL, 1}};
  Node nodes[3];
  Scalar scalars[3];
  const JfDescriptor *original = describe(&scalars[0], &nodes[0], &table.type);
  const JfDescriptor *clone = describe(&scalars[1], &nodes[1], &table.type);
  const JfDescriptor *assigned = describe(&scalars[2], &nodes[2], &table.type);
  if (_jf_object_initialize(original) != 0 || _jf_object_initialize(assigned) != 0) {
    return 1;
  }
  for (Node *last = &nodes[0]; last->value < length; last = last->next) {
    last->next = malloc(sizeof(Node));
    if (last->next == NULL) {
      return 2;
    }
    *last->next = (Node){NULL, last->value + 1};
  }
  if (_jf_object_clone(clone, original) != 0 || !is_copy(&nodes[1], &nodes[0], length)) {
    return 3;
  }
  if (_jf_object_assign(assigned, clone, JF_ASSIGN_OPTION_FINALIZE) != 0 ||
      _jf_object_finalize(clone) != 0 || !is_copy(&nodes[2], &nodes[1], length)) {
    return 4;
  }
  for (int i = 0; i < 3; i++) {
    if (_jf_object_destroy((JfDescriptor *)scalars[i].descriptor, 1) != 0 ||
        nodes[i].next != NULL) {
      return 5;
    }
  }
  return 0;
}
