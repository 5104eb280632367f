#include "io/digits.h"
#include "io/edit.h"
#include "io/real_output.h"
#include "io/record.h"
#include "program/program.h"

// Writes a sign (if not 0), zeros up to `minimum` digits, and the digits, at the right of a field.
static void put_number(JfIoStatement *statement, size_t width, size_t minimum, char sign,
                       Text digits) {
  size_t padded = jf_max_size(digits.length, minimum);
  size_t needed = padded + (sign != 0 && padded > 0);
  width = width > 0 ? width : jf_max_size(needed, 1);
  char *field = jf_record_reserve(statement, width);
  if (field == NULL) {
    return;
  }
  memset(field, needed > width ? '*' : ' ', width);
  if (needed > width) {
    return;
  }
  if (needed > padded) {
    field[width - needed] = sign;
  }
  if (padded > digits.length) {
    memset(field + width - padded, '0', padded - digits.length);
  }
  memcpy(field + width - digits.length, digits.start, digits.length);
}

static size_t minimum_digits(const Edit *edit) {
  return edit->digits == JF_ABSENT || edit->kind == EDIT_G ? 1 : (size_t)edit->digits;
}

static void put_integer(JfIoStatement *statement, const Edit *edit, const Item *item) {
  bool negative = false;
  Uint128 magnitude = jf_load_magnitude(item, &negative);
  char buffer[2 * JF_CHUNK_DIGITS + 2];
  char *end = buffer + sizeof buffer;
  char *start = jf_write_wide_digits(end, magnitude);
  char sign = statement->modes.sign == SIGN_PLUS ? '+' : '\0';
  put_number(statement, (size_t)edit->width, minimum_digits(edit), (char)(negative ? '-' : sign),
             (Text){start, (size_t)(end - start)});
}

static void put_bits(JfIoStatement *statement, const Edit *edit, const Item *item) {
  Uint128 bits = jf_load_bits(item);
  unsigned step = jf_bits_per_digit(edit->kind);
  char buffer[128];
  char *end = buffer + sizeof buffer;
  char *start = end;
  for (; bits != 0; bits >>= step) {
    *--start = "0123456789ABCDEF"[bits & ((1U << step) - 1)];
  }
  put_number(statement, (size_t)edit->width, minimum_digits(edit), '\0',
             (Text){start, (size_t)(end - start)});
}

static void put_logical(JfIoStatement *statement, const Edit *edit, const Item *item) {
  const char *letter = jf_load_logical(item->address, item->bytes) ? "T" : "F";
  put_number(statement, (size_t)edit->width, 1, '\0', (Text){letter, 1});
}

static void put_characters(JfIoStatement *statement, const Edit *edit, const Item *item) {
  size_t length = jf_item_length(item);
  while (edit->kind == EDIT_AT && length > 0 && jf_item_character(item, length - 1) == ' ') {
    length--;
  }
  size_t width = edit->width > 0 ? (size_t)edit->width : length;
  if (width <= length || jf_record_repeat(statement, ' ', width - length)) {
    jf_record_put_text(statement, item, jf_min_size(width, length));
  }
}

static void put_real(JfIoStatement *statement, const Edit *edit, const Item *item) {
  RealText text;
  Edit adjusted = *edit;
  if (jf_is_classic_quad(item) && edit->kind == EDIT_G && edit->width == 0) {
    adjusted.wide_exponent = true;
    adjusted.keeps_digits = edit->digits == JF_ABSENT && statement->modes.scale > 0;
  }
  if (!jf_real_lay_out(&text, &adjusted, &statement->modes, item)) {
    jf_io_fail(statement, IO_BAD_EDIT, "the scale factor %d is out of range for %s with %d digits",
               statement->modes.scale, edit->name, edit->digits);
    return;
  }
  if (!jf_program_has(JF_PROGRAM_OPTION_SHORT_INFINITY) || jf_is_classic_quad(item)) {
    jf_real_spell_out(&text, edit->width);
  }
  size_t width = edit->width > 0 ? (size_t)edit->width : jf_real_length(&text);
  char *field = jf_record_reserve(statement, width);
  if (field != NULL) {
    jf_real_render(&text, field, width);
  }
}

void jf_edit_output(JfIoStatement *statement, const Edit *edit, const Item *item) {
  EditKind kind = edit->kind == EDIT_G ? jf_general_kind(item) : edit->kind;
  if (!jf_edit_suits(statement, edit, kind, item)) {
    return;
  }
  switch (kind) {
    case EDIT_I:
      put_integer(statement, edit, item);
      break;
    case EDIT_B:
    case EDIT_O:
    case EDIT_Z:
      put_bits(statement, edit, item);
      break;
    case EDIT_L:
      put_logical(statement, edit, item);
      break;
    case EDIT_A:
    case EDIT_AT:
      put_characters(statement, edit, item);
      break;
    case EDIT_Q:  // on output it only skips its item
      break;
    default:
      put_real(statement, edit, item);
  }
}
