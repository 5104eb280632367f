// The state of one I/O statement, from io_begin to io_end.
#ifndef JFLANG_IO_STATEMENT_H
#define JFLANG_IO_STATEMENT_H

#include "core/descriptor.h"
#include "core/types.h"
#include "io/format.h"
#include "io/status.h"
#include "io/unit.h"

// Sets of specifiers are 64-bit masks.
enum { JF_SPECIFIER_LIMIT = 64, JF_MESSAGE_BYTES = 320 };

typedef struct {
  const char *start;
  size_t length;
} Text;

#define JF_TEXT(literal) ((Text){literal, sizeof(literal) - 1})

// A scalar in the program's memory.
typedef struct {
  char *address;
  JfTypeCode type;
  size_t bytes;
} Item;

static inline Item jf_item_at(const Item *first, size_t index) {
  return (Item){first->address + index * first->bytes, first->type, first->bytes};
}

// The real part (index 0) or the imaginary part (1) of a complex item.
static inline Item jf_item_part(const Item *item, size_t index) {
  return jf_item_at(&(Item){item->address, jf_complex_part(item->type), item->bytes / 2}, index);
}

// The number of characters in an item, which is its size unless it has character kind 4.
static inline size_t jf_item_length(const Item *item) {
  return item->type == JF_TYPE_CODE_CHARACTER_4 ? item->bytes / 4 : item->bytes;
}

static inline uint32_t jf_item_character(const Item *item, size_t index) {
  return item->type == JF_TYPE_CODE_CHARACTER_4 ? JF_LOAD_AS(uint32_t, item->address + 4 * index)
                                                : (uint8_t)item->address[index];
}

// Moves `count` contiguous items.
typedef void Transfer(JfIoStatement *statement, const Item *first, size_t count);

// A user's procedure for the I/O of a derived type.
typedef struct {
  void (*procedure)(void);  // NULL if there is none
  size_t integer_bytes;
  bool polymorphic;
  char descriptor[sizeof(JfDescriptor) + sizeof(void *)];  // of a scalar, with its addendum
} DefinedIo;

// One style of data transfer. `finish` runs even after a failure, if `start` did.
typedef struct {
  const char *name;
  bool formatted;
  void (*start)(JfIoStatement *statement);
  Transfer *transfer;
  void (*finish)(JfIoStatement *statement);
  // Gives false if the item is to go by its components after all.
  bool (*transfer_defined)(JfIoStatement *statement, const DefinedIo *defined, char *address);
} Style;

typedef struct {
  Array records;
  JfDescriptor *allocatable;  // that holds the one record, if its length may change; else NULL
  JfLengthRule length_rule;
  size_t count;
  size_t next;
  Record record;
} InternalFile;

typedef struct {
  Format *format;
  const Edit *next;
  const int32_t *values;  // of the variable format expressions
  int value_count;
  int used;       // of the repeats of `next`
  bool reverted;  // since the last item
  int depth;
  int remaining[JF_MAX_FORMAT_DEPTH];  // repeats of each open group
} FormatState;

typedef enum { VALUE_NULL, VALUE_BARE, VALUE_QUOTED, VALUE_PAIR } ValueKind;

typedef struct {
  // Input: the last value, which stands for `repeats` more items.
  ValueKind kind;
  Characters value;
  size_t split;  // where a pair's imaginary part starts
  size_t repeats;
  bool after_value;  // the next separator ends that value, and is not a null one
  bool ended;        // by a slash
  bool in_namelist;
  Line copy;  // of a value that may span records
  // Output:
  bool after_plain_text;
  bool only_numbers;  // and logicals, in the record so far
} ListState;

typedef struct {
  size_t length;     // of the subrecord being read, or the most that the one being written may hold
  size_t remaining;  // of `length`
  bool continued;    // reading: more subrecords follow; writing: some came before
  bool in_record;
  bool swap;
} UnformattedState;

// An object of a namelist group, or a component. Links are indices, with 0 for none.
typedef struct {
  Text name;
  Array array;
  ptrdiff_t offset;  // of a component within an element of its parent
  bool indirect;     // only its address lies at that offset
  bool inherited;    // the parent component of an extended type, which lies at its start
  DefinedIo defined;
  int32_t first_child;
  int32_t last_child;
  int32_t sibling;
} NamelistObject;

// Object 0 is the group itself.
typedef struct {
  NamelistObject *objects;
  int32_t count;
  int32_t capacity;
  const NamelistObject *taken;  // input: its name was read while looking for a value
} Namelist;

// The first element of an object, within the element of its parent at `parent`. That is NULL for
// an object of the group itself.
static inline char *jf_namelist_base(const NamelistObject *object, char *parent) {
  if (parent == NULL) {
    return object->array.base;
  }
  return object->indirect ? JF_LOAD_AS(char *, parent + object->offset) : parent + object->offset;
}

struct JfIoStatement {
  Transfer *transfer;  // what the next item meets
  const Style *style;  // NULL until the data transfer has started
  Unit *unit;          // locked, or NULL
  Record *record;
  Modes modes;
  JfIoOperation operation;
  int32_t flags;  // of io_begin
  int32_t status;
  bool is_internal;
  bool advancing;
  int64_t size;     // for SIZE= and IOLENGTH=
  uint64_t given;   // a bit for each specifier in `values`
  uint64_t wanted;  // and in `results`
  const char *file;
  int32_t line;
  JfIoStatement *next_free;
  JfIoStatement *outer;         // the statement that was active on `unit` before this one
  JfIoStatement *parent;        // of a child statement of defined I/O; else NULL
  JfIoStatement *outer_parent;  // while this is a parent, the one that was before it
  size_t parent_left_limit;
  JfDescriptor *allocatable_message;
  JfLengthRule length_rule;
  FormatState format;
  ListState list;
  UnformattedState unformatted;
  Namelist namelist;
  InternalFile *internal;  // `own_file`, or the parent's
  InternalFile own_file;
  union {
    int64_t integer;
    Text text;
  } values[JF_SPECIFIER_LIMIT];
  Item results[JF_SPECIFIER_LIMIT];
  char message[JF_MESSAGE_BYTES];
};

static inline bool jf_given(const JfIoStatement *statement, JfIoSpecifier specifier) {
  return (statement->given >> specifier & 1) != 0;
}

static inline bool jf_wanted(const JfIoStatement *statement, JfIoSpecifier specifier) {
  return (statement->wanted >> specifier & 1) != 0;
}

static inline bool jf_ok(const JfIoStatement *statement) { return statement->status == IO_OK; }

static inline bool jf_reading(const JfIoStatement *statement) {
  return statement->operation == JF_IO_OPERATION_READ;
}

// These define a variable of io_result, if the statement has it.
void jf_give_integer(JfIoStatement *statement, JfIoSpecifier specifier, int64_t value);
void jf_give_logical(JfIoStatement *statement, JfIoSpecifier specifier, bool value);
void jf_give_text(JfIoStatement *statement, JfIoSpecifier specifier, const char *value);

// The number in UNIT=, or that of the default unit.
int64_t jf_unit_number(const JfIoStatement *statement);

// Locks the statement's unit into `unit`, which stays NULL if the unit was never used and `create`
// is not set. Gives false after failing the statement.
bool jf_take_unit(JfIoStatement *statement, bool create);

// Records the statement's first failure, or ends the program if the statement does not handle it.
// Always gives false.
bool jf_io_fail(JfIoStatement *statement, int status, const char *format, ...)
    __attribute__((cold, format(printf, 3, 4)));

// Fails the statement unless `error`, an errno, is 0. Gives whether it is.
static inline bool jf_io_check(JfIoStatement *statement, int error) {
  return error == 0 || jf_io_fail(statement, error, "%s", strerror(error));
}

bool jf_io_end_of_file(JfIoStatement *statement);

// The statements, which io_end runs.
void jf_open(JfIoStatement *statement);
void jf_close(JfIoStatement *statement);
void jf_inquire(JfIoStatement *statement);
void jf_backspace(JfIoStatement *statement);
void jf_rewind(JfIoStatement *statement);
void jf_endfile(JfIoStatement *statement);
void jf_flush(JfIoStatement *statement);
void jf_wait(JfIoStatement *statement);
void jf_finish_transfer(JfIoStatement *statement);

// Locks the statement's unit, and connects it to its default file if it has none.
bool jf_take_connected_unit(JfIoStatement *statement, int form);

// Starts a READ or WRITE unless it has started. Gives false if it has failed.
bool jf_start_transfer(JfIoStatement *statement);

// The first `transfer` of a READ or WRITE.
Transfer jf_start_and_transfer;

// The `transfer` of a statement that has failed, or that has no item list.
Transfer jf_skip_items;

extern const Style jf_formatted, jf_list_input, jf_list_output, jf_namelist_input,
    jf_namelist_output, jf_unformatted_input, jf_unformatted_output;

// The style that the statement's specifiers ask for.
const Style *jf_style_of(const JfIoStatement *statement);

// Moves before the unformatted sequential record that ends at the current position.
void jf_backspace_unformatted(JfIoStatement *statement);

#endif
