#include <stdint.h>
#include <string.h>

int counter = 5;
extern double Table[3][2];
extern struct {
  int number;
  double real;
} shared_block;

void change_globals(void) {
  counter++;
  Table[2][0] = shared_block.real;
  shared_block.number *= 2;
}

double by_value_(int8_t small, float single, int64_t wide, double real) {
  return small + single + (double)wide + real;
}

// The string comes with no length, so the one that follows is that of `other`.
int by_reference_(const char *text, const char *other, size_t length) {
  return text[0] == 'a' && other[0] == 'x' && length == 2;
}

int is_address_(const void *const *address, const void *object) { return *address == object; }

void copy_bytes(void *to, const void *from, size_t bytes) { memcpy(to, from, bytes); }
