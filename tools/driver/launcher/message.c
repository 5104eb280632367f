#include "message.h"

#include <arpa/inet.h>
#include <err.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "patience.h"

enum { MAX_FIELDS = 1 << 24 };

void *allocate(size_t count, size_t size) {
  void *memory = calloc(count + 1, size);
  if (memory == NULL) {
    errx(EXIT_FAILURE, "error: out of memory");
  }
  return memory;
}

char *format(const char *pattern, ...) {
  char *text = NULL;
  va_list arguments;
  va_start(arguments, pattern);
  int length = vasprintf(&text, pattern, arguments);
  va_end(arguments);
  if (length < 0) {
    errx(EXIT_FAILURE, "error: out of memory");
  }
  return text;
}

Field text_field(const char *text) { return (Field){text, strlen(text)}; }

static char *put_number(char *at, size_t number) {
  uint32_t encoded = htonl((uint32_t)number);
  return mempcpy(at, &encoded, sizeof encoded);
}

bool send_fields(int socket, const Field *fields, size_t count) {
  size_t size = sizeof(uint32_t);
  for (size_t i = 0; i < count; i++) {
    size += sizeof(uint32_t) + fields[i].length;
  }
  char *buffer = allocate(size, 1);
  char *end = put_number(buffer, count);
  for (size_t i = 0; i < count; i++) {
    end = mempcpy(put_number(end, fields[i].length), fields[i].bytes, fields[i].length);
  }
  size_t done = 0;
  Patience patience = {0};
  while (done < size) {
    ssize_t sent = send(socket, buffer + done, size - done, MSG_NOSIGNAL);
    if (sent < 0 && !keeps_waiting(socket, &patience)) {
      break;
    }
    done += sent > 0 ? (size_t)sent : 0;
  }
  free(buffer);
  return done == size;
}

bool send_texts(int socket, const char *const *null_terminated) {
  size_t count = 0;
  while (null_terminated[count] != NULL) {
    count++;
  }
  Field *fields = allocate(count, sizeof *fields);
  for (size_t i = 0; i < count; i++) {
    fields[i] = text_field(null_terminated[i]);
  }
  bool sent = send_fields(socket, fields, count);
  free(fields);
  return sent;
}

static bool receive_bytes(int socket, void *buffer, size_t size) {
  size_t done = 0;
  Patience patience = {0};
  while (done < size) {
    ssize_t got = read(socket, (char *)buffer + done, size - done);
    if (got == 0 || (got < 0 && !keeps_waiting(socket, &patience))) {
      return false;
    }
    done += got > 0 ? (size_t)got : 0;
  }
  return true;
}

static bool receive_number(int socket, size_t *number) {
  uint32_t encoded = 0;
  bool received = receive_bytes(socket, &encoded, sizeof encoded);
  *number = ntohl(encoded);
  return received;
}

static bool receive_field(int socket, Field *field) {
  if (!receive_number(socket, &field->length)) {
    return false;
  }
  char *bytes = allocate(field->length, 1);
  field->bytes = bytes;
  return receive_bytes(socket, bytes, field->length);
}

bool receive_message(int socket, Message *message) {
  if (!receive_number(socket, &message->count) || message->count > MAX_FIELDS) {
    *message = (Message){0};
    return false;
  }
  message->fields = allocate(message->count, sizeof(Field));
  for (size_t i = 0; i < message->count; i++) {
    if (!receive_field(socket, &message->fields[i])) {
      free_message(message);
      return false;
    }
  }
  return true;
}

void free_message(Message *message) {
  for (size_t i = 0; i < message->count; i++) {
    free((void *)message->fields[i].bytes);
  }
  free(message->fields);
  *message = (Message){0};
}
