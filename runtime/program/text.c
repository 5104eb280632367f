#include "program/text.h"

#include <string.h>

#include "program/program.h"

size_t jf_trimmed_length(const char *text, size_t length) {
  while (length > 0 && text[length - 1] == ' ') {
    length--;
  }
  return length;
}

bool jf_spells(const char *text, size_t length, const char *word, size_t word_length) {
  if (length != word_length) {
    return false;
  }
  for (size_t i = 0; i < length; i++) {
    if (jf_upper(text[i]) != jf_upper(word[i])) {
      return false;
    }
  }
  return true;
}

char *jf_c_string(const char *text, size_t length) {
  length = jf_trimmed_length(text, length);
  char *copy = jf_resize(NULL, length + 1);
  memcpy(copy, text, length);
  copy[length] = '\0';
  return copy;
}

void jf_assign_text(char *variable, size_t length, const char *value) {
  size_t used = strnlen(value, length);
  memcpy(variable, value, used);
  memset(variable + used, ' ', length - used);
}

void _jf_fit_string(JfDescriptor *variable, JfTypeCode type, ptrdiff_t bytes, JfLengthRule rule) {
  if (variable->base != NULL) {
    bool may_shrink =
        rule == JF_LENGTH_RULE_ALWAYS || (variable->flags & JF_DESCRIPTOR_FLAG_FITTED) != 0;
    if (rule == JF_LENGTH_RULE_NEVER || bytes == variable->element_bytes ||
        (bytes < variable->element_bytes && !may_shrink)) {
      return;
    }
  }
  *variable = (JfDescriptor){.base = _jf_reallocate(variable->base, bytes, NULL, 0),
                             .element_bytes = bytes,
                             .version = JF_DESCRIPTOR_VERSION_CURRENT,
                             .type = (int8_t)type,
                             .attribute = JF_DESCRIPTOR_ATTRIBUTE_ALLOCATABLE,
                             .flags = JF_DESCRIPTOR_FLAG_FITTED};
}
