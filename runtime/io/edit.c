// How edit descriptors and types go together, in both directions.
#include "io/edit.h"

#include "program/program.h"

enum { SHOWN_CHARACTERS = 60 };

static const char *type_name(JfTypeCode type) {
  if (jf_is_integer(type)) {
    return "INTEGER";
  }
  if (jf_is_unsigned(type)) {
    return "UNSIGNED";
  }
  if (jf_is_logical(type)) {
    return "LOGICAL";
  }
  if (jf_is_real(type)) {
    return "REAL";
  }
  return jf_is_complex(type) ? "COMPLEX" : "CHARACTER";
}

bool jf_is_classic_quad(const Item *item) {
  return item->type == JF_TYPE_CODE_REAL_16 && jf_program_has(JF_PROGRAM_OPTION_CLASSIC_EDITING);
}

// The widths are those of DEC Fortran, where this extension comes from.
Edit jf_with_default_width(const Edit *edit, const Item *item) {
  static const struct {
    size_t bytes;
    int integer_width;
    int bits_width;
    int real_width;
    int real_digits;
  } defaults[] = {
      {2, 7, 17, 15, 7}, {4, 12, 33, 15, 7}, {8, 23, 65, 25, 16}, {16, 44, 129, 44, 33}};
  size_t row = 0;
  while (row + 1 < JF_COUNT(defaults) && defaults[row].bytes < item->bytes) {
    row++;
  }
  Edit completed = *edit;
  switch (edit->kind == EDIT_G ? jf_general_kind(item) : edit->kind) {
    case EDIT_A:
      break;
    case EDIT_L:
      completed.width = 2;
      break;
    case EDIT_B:
      completed.width = defaults[row].bits_width;
      break;
    case EDIT_I:
    case EDIT_O:
    case EDIT_Z:
      completed.width = defaults[row].integer_width;
      break;
    default:
      completed.width = defaults[row].real_width;
      completed.digits = defaults[row].real_digits;
      if (jf_is_classic_quad(item)) {
        completed.width = 45;
        completed.digits = 36;
        completed.wide_exponent = true;
      }
  }
  return completed;
}

EditKind jf_general_kind(const Item *item) {
  if (jf_is_integral(item->type)) {
    return EDIT_I;
  }
  if (jf_is_logical(item->type)) {
    return EDIT_L;
  }
  return jf_is_real(item->type) ? EDIT_G : EDIT_A;
}

bool jf_edit_suits(JfIoStatement *statement, const Edit *edit, EditKind kind, const Item *item) {
  bool suits = false;
  switch (kind) {
    case EDIT_A:
      suits = true;  // old programs keep text in numeric variables
      break;
    case EDIT_AT:
      suits = jf_is_character(item->type);
      break;
    case EDIT_B:
    case EDIT_O:
    case EDIT_Z:
      suits = item->bytes <= sizeof(Uint128);
      break;
    case EDIT_I:
    case EDIT_L:
    case EDIT_Q:
      suits = jf_is_integral(item->type) || jf_is_logical(item->type);
      break;
    case EDIT_DT:
      break;
    default:
      suits = jf_is_real(item->type);
  }
  return suits ||
         jf_io_fail(statement, IO_WRONG_EDIT, "%s editing does not suit an item of type %s",
                    edit->name, type_name(item->type));
}

bool jf_fail_input(JfIoStatement *statement, Characters field, const Item *item) {
  return jf_io_fail(statement, IO_BAD_INPUT, "Bad value '%.*s' for an item of type %s",
                    (int)jf_min_size(field.length, SHOWN_CHARACTERS), field.bytes,
                    type_name(item->type));
}
