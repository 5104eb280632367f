// The unit of every exchange between the launcher, the compile server and the LLVM worker: a
// count, then that many fields, each a length and its bytes. Numbers are 32-bit and big-endian.
#ifndef JFLANG_LAUNCHER_MESSAGE_H
#define JFLANG_LAUNCHER_MESSAGE_H

#include <stdbool.h>
#include <stddef.h>

// The bytes of a received field are followed by a zero, so they also serve as a C string.
typedef struct {
  const char *bytes;
  size_t length;
} Field;

typedef struct {
  Field *fields;
  size_t count;
} Message;

Field text_field(const char *text);

// Each of these is false when the peer has gone, or has been given up; see patience.h.
bool send_fields(int socket, const Field *fields, size_t count);
bool send_texts(int socket, const char *const *null_terminated);
bool receive_message(int socket, Message *message);

void free_message(Message *message);

// Zeroed memory; ends the process when there is none.
void *allocate(size_t count, size_t size);

// A newly allocated string.
__attribute__((format(printf, 1, 2))) char *format(const char *pattern, ...);

#endif
