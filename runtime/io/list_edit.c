// The text of numbers and logicals in list-directed and namelist output.
#include "io/digits.h"
#include "io/list.h"
#include "io/quick_output.h"
#include "io/real_output.h"
#include "program/program.h"

// The fields of a layout, in the order of the kinds.
typedef struct {
  uint8_t integer_widths[5];
  Edit reals[5];
  Edit complex_parts[5];
} Fields;

#define GENERAL(w, d, e) {.kind = EDIT_G, .width = (w), .digits = (d), .exponent = (e)}
#define EVEN(w, d, e) \
  {.kind = EDIT_G, .width = (w), .digits = (d), .exponent = (e), .keeps_digits = true}

static const Fields classic_fields = {
    {5, 7, 12, 24, 42},
    {GENERAL(13, 5, 2), GENERAL(15, 7, 2), GENERAL(25, 16, 3), GENERAL(31, 21, 4), EVEN(45, 36, 4)},
    {GENERAL(13, 5, 2), GENERAL(15, 7, 2), GENERAL(25, 16, 3), GENERAL(31, 21, 4), EVEN(45, 36, 4)},
};

static const Fields gnu_fields = {
    {4, 6, 11, 20, 40},
    {EVEN(12, 5, 2), EVEN(16, 9, 2), EVEN(25, 17, 3), EVEN(30, 21, 4), EVEN(45, 36, 4)},
    {GENERAL(12, 5, 2), GENERAL(16, 9, 2), GENERAL(25, 17, 3), GENERAL(30, 21, 4),
     GENERAL(45, 36, 4)},
};

static size_t edit_integer(const Modes *modes, const Item *item, size_t width, char *text) {
  Edit edit = {.kind = EDIT_I, .width = (int)width, .digits = JF_ABSENT};
  if (jf_is_integer(item->type) && jf_quick_write_integer(text, &edit, modes, item) > 0) {
    return width;
  }
  bool negative = false;
  Uint128 magnitude = jf_load_magnitude(item, &negative);
  memset(text, ' ', width);
  text[width - 1] = '0';
  char *start = jf_write_wide_digits(text + width, magnitude);
  start -= magnitude == 0;
  if (negative || modes->sign == SIGN_PLUS) {
    start[-1] = negative ? '-' : '+';
  }
  return width;
}

static size_t edit_real(const Modes *modes, const Item *item, const Edit *edit,
                        bool spells_infinity, char *text) {
  Modes scaled = *modes;
  scaled.scale = 1;
  if (jf_quick_write_real(text, edit, &scaled, item) == 0) {
    RealText real;
    jf_real_lay_out(&real, edit, &scaled, item);
    if (spells_infinity) {
      jf_real_spell_out(&real, edit->width);
    }
    jf_real_render(&real, text, (size_t)edit->width);
  }
  return (size_t)edit->width;
}

size_t jf_remove_blanks(char *text, size_t length) {
  size_t kept = 0;
  for (size_t i = 0; i < length; i++) {
    text[kept] = text[i];
    kept += text[i] != ' ';
  }
  return kept;
}

static size_t edit_complex(const Modes *modes, const Item *item, const Edit *edit, bool padded,
                           char *text) {
  size_t width = 0;
  for (size_t i = 0; i < 2; i++) {
    Item part = jf_item_part(item, i);
    text[width++] = (char)(i == 0 ? '(' : jf_separator(modes));
    width += edit_real(modes, &part, edit, false, text + width);
  }
  text[width++] = ')';
  size_t length = jf_remove_blanks(text, width);
  if (!padded) {
    return length;
  }
  memmove(text + width - length, text, length);
  memset(text, ' ', width - length);
  return width;
}

size_t jf_list_edit(const JfIoStatement *statement, const Item *item,
                    char text[JF_LIST_VALUE_BYTES]) {
  const Modes *modes = &statement->modes;
  bool gnu = jf_has_gnu_layout(statement);
  const Fields *fields = gnu ? &gnu_fields : &classic_fields;
  if (jf_is_integer(item->type)) {
    return edit_integer(modes, item, fields->integer_widths[item->type - JF_TYPE_CODE_INTEGER_1],
                        text);
  }
  if (jf_is_unsigned(item->type)) {
    static const uint8_t widths[] = {4, 6, 11, 21, 40};
    return edit_integer(modes, item, widths[item->type - JF_TYPE_CODE_UNSIGNED_1], text);
  }
  if (jf_is_real(item->type)) {
    return edit_real(modes, item, &fields->reals[jf_real_index(item->type)],
                     gnu || item->type == JF_TYPE_CODE_REAL_16, text);
  }
  if (jf_is_complex(item->type)) {
    const Edit *edit = &fields->complex_parts[jf_real_index(jf_complex_part(item->type))];
    return edit_complex(modes, item, edit, gnu && statement->style == &jf_list_output, text);
  }
  size_t length = gnu ? 1 : 2;
  text[0] = ' ';
  text[length - 1] = jf_load_logical(item->address, item->bytes) ? 'T' : 'F';
  return length;
}
