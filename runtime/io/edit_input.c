#include "io/edit.h"
#include "io/real_input.h"
#include "io/record.h"
#include "program/program.h"
#include "program/text.h"

enum { MAX_PADDING = 100000 };

bool jf_parse_integer(Characters field, bool blanks_are_zeros, const Item *item) {
  const char *next = field.bytes;
  const char *end = next + field.length;
  while (next < end && jf_is_blank(*next)) {
    next++;
  }
  bool negative = next < end && *next == '-';
  bool needs_digit = next < end && (*next == '-' || *next == '+');
  next += needs_digit;
  Uint128 half = (Uint128)1 << (8 * item->bytes - 1);
  // An unsigned value may be negative too, and then wraps round.
  Uint128 limit = jf_is_unsigned(item->type) ? 2 * half - 1 : half - !negative;
  Uint128 magnitude = 0;
  for (; next < end; next++) {
    bool blank = jf_is_blank(*next);
    if (blank && !blanks_are_zeros) {
      continue;
    }
    unsigned digit = blank ? 0U : (unsigned)(*next - '0');
    if (digit > 9 || magnitude > ~(Uint128)0 / 10 ||
        __builtin_add_overflow(10 * magnitude, digit, &magnitude)) {
      return false;
    }
    needs_digit = false;
  }
  if (needs_digit || magnitude > limit) {
    return false;
  }
  jf_store_integer(item->address, item->bytes, (Int128)(negative ? -magnitude : magnitude));
  return true;
}

bool jf_parse_logical(Characters field, const Item *item) {
  const char *next = field.bytes;
  const char *end = next + field.length;
  while (next < end && jf_is_blank(*next)) {
    next++;
  }
  next += next < end && *next == '.';
  if (next == end || (jf_upper(*next) != 'T' && jf_upper(*next) != 'F')) {
    return false;
  }
  jf_store_logical(item->address, item->bytes, jf_upper(*next) == 'T');
  return true;
}

static bool parse_bits(Characters field, unsigned step, bool blanks_are_zeros, const Item *item) {
  Uint128 bits = 0;
  for (size_t i = 0; i < field.length; i++) {
    bool blank = jf_is_blank(field.bytes[i]);
    if (blank && !blanks_are_zeros) {
      continue;
    }
    unsigned digit = blank ? 0 : jf_digit_value(field.bytes[i]);
    if (item->bytes == 0 || digit >> step != 0 || bits >> (8 * item->bytes - step) != 0) {
      return false;
    }
    bits = bits << step | digit;
  }
  jf_store_bits(item, bits);
  return true;
}

// The blanks that pad an internal record count as zeros too. Those after a line of a file do not,
// since an editor may have dropped them or not.
static bool pad_field(JfIoStatement *statement, Characters *field, size_t width) {
  if (width - field->length > MAX_PADDING) {
    return jf_io_fail(statement, IO_RECORD_OVERRUN,
                      "under BZ, the field passes the end of the record by more than %d characters",
                      MAX_PADDING);
  }
  Line *copy = &statement->list.copy;
  copy->length = 0;
  for (size_t i = 0; i < width; i++) {
    jf_line_append(copy, i < field->length ? jf_character_at(*field, i) : ' ');
  }
  *field = jf_line_view(copy);
  return true;
}

// A value separator ends a field early, unless the field is read by A.
static bool take_value_field(JfIoStatement *statement, size_t width, Characters *field) {
  Characters rest = jf_record_rest(statement->record);
  const char *separator =
      memchr(rest.bytes, jf_separator(&statement->modes), jf_min_size(width, rest.length));
  if (separator == NULL) {
    bool taken = jf_record_take(statement, width, field);
    if (field->length < width && statement->modes.blank == BLANK_ZERO && statement->is_internal) {
      return taken && pad_field(statement, field, width);
    }
    return taken;
  }
  jf_record_take(statement, (size_t)(separator - rest.bytes) + 1, field);
  field->length--;
  return true;
}

// A tab is one blank, but it may be meant as a separator or as several. A field in which that would
// run two numbers together is refused.
static bool check_tabs(JfIoStatement *statement, Characters field) {
  if (memchr(field.bytes, '\t', field.length) == NULL) {
    return true;
  }
  bool after_digit = false;
  for (size_t i = 0; i < field.length; i++) {
    if (after_digit && jf_is_blank(field.bytes[i - 1]) && !jf_is_blank(field.bytes[i])) {
      return jf_io_fail(statement, IO_BAD_INPUT,
                        "a field of fixed width holds a tab and two values; replace tabs with "
                        "blanks, or use list-directed input");
    }
    after_digit |= jf_is_digit(field.bytes[i]);
  }
  return true;
}

static void get_characters(JfIoStatement *statement, const Edit *edit, const Item *item) {
  size_t length = jf_item_length(item);
  size_t width = edit->width > 0 ? (size_t)edit->width : length;
  Characters field;
  if (jf_record_take(statement, width, &field)) {
    size_t dropped = jf_min_size(width > length ? width - length : 0, field.length);
    jf_characters_assign(jf_characters_part(field, dropped, field.length - dropped), item->address,
                         item->type, item->bytes);
  }
}

static bool convert(const Edit *edit, EditKind kind, const Modes *modes, Characters field,
                    const Item *item) {
  bool blanks_are_zeros = modes->blank == BLANK_ZERO;
  switch (kind) {
    case EDIT_I:
      return jf_parse_integer(field, blanks_are_zeros, item);
    case EDIT_B:
    case EDIT_O:
    case EDIT_Z:
      return parse_bits(field, jf_bits_per_digit(kind), blanks_are_zeros, item);
    case EDIT_L:
      return jf_parse_logical(field, item);
    default:
      return jf_parse_real(field, modes, edit->digits == JF_ABSENT ? 0 : edit->digits, item);
  }
}

void jf_edit_input(JfIoStatement *statement, const Edit *edit, const Item *item) {
  EditKind kind = edit->kind == EDIT_G ? jf_general_kind(item) : edit->kind;
  if (!jf_edit_suits(statement, edit, kind, item)) {
    return;
  }
  Characters field;
  if (kind == EDIT_Q) {
    jf_store_integer(item->address, item->bytes, jf_record_rest(statement->record).length);
  } else if (edit->width == 0 || kind == EDIT_AT) {
    jf_io_fail(statement, IO_BAD_EDIT, "Positive width required for input with %s", edit->name);
  } else if (kind == EDIT_A) {
    get_characters(statement, edit, item);
  } else if (kind == EDIT_L && statement->is_internal) {
    // All that follows T or F is ignored, a comma too. Only files are taken for lists of values.
    if (jf_record_take(statement, (size_t)edit->width, &field) && !jf_parse_logical(field, item)) {
      jf_fail_input(statement, field, item);
    }
  } else if (take_value_field(statement, (size_t)edit->width, &field) &&
             check_tabs(statement, field) && !convert(edit, kind, &statement->modes, field, item)) {
    jf_fail_input(statement, field, item);
  }
}
