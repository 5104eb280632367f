// Editing of one item that is not complex.
#ifndef JFLANG_IO_EDIT_H
#define JFLANG_IO_EDIT_H

#include "io/statement.h"

void jf_edit_input(JfIoStatement *statement, const Edit *edit, const Item *item);
void jf_edit_output(JfIoStatement *statement, const Edit *edit, const Item *item);

// Classic Flang edits REAL(16) by other rules than its shorter reals.
bool jf_is_classic_quad(const Item *item);

// Completes a descriptor that was written with no width.
Edit jf_with_default_width(const Edit *edit, const Item *item);

// What G means for an item that is not real.
EditKind jf_general_kind(const Item *item);

// Whether the descriptor suits the item's type. If not, this fails the statement.
bool jf_edit_suits(JfIoStatement *statement, const Edit *edit, EditKind kind, const Item *item);

// Whether the descriptor is one for the decimal digits of this type.
static inline bool jf_edits_decimal(const Edit *edit, JfTypeCode type) {
  if (jf_is_integer(type)) {
    return edit->kind == EDIT_I || edit->kind == EDIT_G;
  }
  return jf_is_real(type) && edit->kind >= EDIT_F && edit->kind <= EDIT_G;
}

// The bits in a digit of B, O or Z editing.
static inline unsigned jf_bits_per_digit(EditKind kind) {
  if (kind == EDIT_B) {
    return 1;
  }
  return kind == EDIT_O ? 3 : 4;
}

// These convert a whole field. They give false, and leave the item alone, if it is malformed.
bool jf_parse_integer(Characters field, bool blanks_are_zeros, const Item *item);
bool jf_parse_logical(Characters field, const Item *item);

// Fails the statement for text that is no value of the item's type.
bool jf_fail_input(JfIoStatement *statement, Characters field, const Item *item);

#endif
