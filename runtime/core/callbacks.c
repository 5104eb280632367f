#include "core/callbacks.h"

#include "core/descriptor.h"

typedef void FinalSubroutine(void *object);
typedef void AssignmentSubroutine(void *to, void *from);

// An actual argument, in the form that its dummy wants.
typedef struct {
  int traits;
  size_t bytes;
  const Elements *original;
  Elements passed;  // the original, or a packed copy
  _Alignas(JfDescriptor) char descriptor[sizeof(JfDescriptor) + JF_MAX_RANK * sizeof(JfDimension) +
                                         sizeof(JfType *)];
} Argument;

static void describe(Argument *argument, const JfType *type) {
  bool is_scalar = argument->traits & (JF_ARGUMENT_TRAIT_ELEMENTAL | JF_ARGUMENT_TRAIT_SEQUENCE);
  int rank = is_scalar ? 0 : argument->passed.rank;
  JfDescriptor *descriptor = (JfDescriptor *)argument->descriptor;
  *descriptor = (JfDescriptor){.element_bytes = type->bytes,
                               .version = JF_DESCRIPTOR_VERSION_CURRENT,
                               .rank = (int8_t)rank,
                               .type = JF_TYPE_CODE_DERIVED,
                               .flags = JF_DESCRIPTOR_FLAG_ADDENDUM};
  ptrdiff_t packed_stride = type->bytes;
  for (int d = 0; d < rank; d++) {
    const JfDimension *dim = &argument->passed.dims[d];
    bool is_packed = argument->traits & JF_ARGUMENT_TRAIT_CONTIGUOUS;
    descriptor->dims[d] = (JfDimension){1, dim->extent, is_packed ? packed_stride : dim->stride};
    packed_stride *= dim->extent;
  }
  *(const JfType **)(descriptor->dims + rank) = type;
}

static inline bool prepare(Argument *argument, int traits, const JfType *type,
                           const Elements *objects) {
  argument->traits = traits;
  argument->bytes = (size_t)type->bytes;
  argument->original = objects;
  jf_set_elements(&argument->passed, objects);
  if ((traits & JF_ARGUMENT_TRAIT_CONTIGUOUS) &&
      !jf_is_packed(objects, objects->count, argument->bytes)) {
    argument->passed.base = _jf_try_allocate((ptrdiff_t)objects->count * type->bytes);
    if (argument->passed.base == NULL) {
      return false;
    }
    argument->passed.stride = type->bytes;
    argument->passed.scattered = false;
    jf_copy_elements(&argument->passed, objects, argument->bytes);
  }
  if (traits & JF_ARGUMENT_TRAIT_DESCRIPTOR) {
    describe(argument, type);
  }
  return true;
}

static size_t call_count(const Argument *argument) {
  return (argument->traits & JF_ARGUMENT_TRAIT_ELEMENTAL) ? argument->passed.count : 1;
}

static void *for_call(Argument *argument, size_t call) {
  char *data = call == 0 ? argument->passed.base : jf_element(&argument->passed, call);
  if (!(argument->traits & JF_ARGUMENT_TRAIT_DESCRIPTOR)) {
    return data;
  }
  ((JfDescriptor *)argument->descriptor)->base = data;
  return argument->descriptor;
}

static void release(Argument *argument, bool may_have_changed) {
  if (argument->passed.base != argument->original->base) {
    if (may_have_changed) {
      jf_copy_elements(argument->original, &argument->passed, argument->bytes);
    }
    _jf_free(argument->passed.base);
  }
}

bool jf_call_final(const JfType *type, const Elements *objects) {
  const JfFinal *final = type->finals;
  const JfFinal *end = final + type->final_count;
  while (final != end && final->rank != objects->rank && final->rank >= 0) {
    final++;
  }
  if (final == end) {
    return true;
  }
  if (objects->rank == 0 && !(final->argument & JF_ARGUMENT_TRAIT_DESCRIPTOR)) {
    ((FinalSubroutine *) final->procedure)(objects->base);
    return true;
  }
  Argument object;
  if (!prepare(&object, final->argument, type, objects)) {
    return false;
  }
  for (size_t call = 0; call < call_count(&object); call++) {
    ((FinalSubroutine *) final->procedure)(for_call(&object, call));
  }
  release(&object, true);
  return true;
}

static bool prepare_component(Argument *argument, int traits, const JfComponent *component,
                              char *slot, Elements *objects) {
  if (traits & JF_ARGUMENT_TRAIT_ALLOCATABLE) {
    *objects = (Elements){.base = slot, .count = 1};
    return prepare(argument, 0, component->type, objects);
  }
  *objects = jf_elements_in(component, slot);
  bool is_polymorphic = traits & JF_ARGUMENT_TRAIT_POLYMORPHIC;
  return prepare(argument, traits, is_polymorphic ? jf_type_in(component, slot) : component->type,
                 objects);
}

static AssignmentSubroutine *assignment_of(const JfComponent *component, char *from) {
  if (component->assignment < 0) {
    return *(AssignmentSubroutine *const *)((const char *)component - component->assignment);
  }
  return (AssignmentSubroutine *)jf_binding(jf_type_in(component, from), component->assignment);
}

bool jf_call_assignment(const JfComponent *component, char *to, char *from) {
  Elements targets, values;
  Argument target, value;
  if (!prepare_component(&value, component->from_argument, component, from, &values)) {
    return false;
  }
  bool is_ready = prepare_component(&target, component->to_argument, component, to, &targets);
  if (is_ready) {
    AssignmentSubroutine *assign = assignment_of(component, from);
    for (size_t call = 0; call < call_count(&target); call++) {
      assign(for_call(&target, call), for_call(&value, call));
    }
    release(&target, true);
  }
  release(&value, false);
  return is_ready;
}
