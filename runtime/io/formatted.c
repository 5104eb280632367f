// Format control: walks a format as the items come.
#include "io/defined.h"
#include "io/edit.h"
#include "io/quick_input.h"
#include "io/quick_output.h"
#include "io/record.h"
#include "io/thread.h"

static void fill_in(JfIoStatement *statement, int *number, int least) {
  if (*number <= JF_LAST_VARIABLE) {
    *number = statement->format.values[*number - JF_FIRST_VARIABLE];
    if (*number < least) {
      jf_io_fail(statement, IO_FORMAT_NUMBER, "a variable format expression has the value %d",
                 *number);
      *number = 1;
    }
  }
}

__attribute__((noinline)) static const Edit *filled_in(JfIoStatement *statement, Edit *copy) {
  *copy = *statement->format.next;
  fill_in(statement, &copy->repeat, 0);
  fill_in(statement, &copy->value, copy->kind == EDIT_SCALE ? -JF_MAX_SCALE : copy->kind == EDIT_T);
  fill_in(statement, &copy->digits, 0);
  fill_in(statement, &copy->exponent, 0);
  return copy;
}

// The next descriptor. If the format has variable expressions, it is a copy with their values.
static inline const Edit *next_edit(JfIoStatement *statement, Edit *copy) {
  return statement->format.value_count == 0 ? statement->format.next : filled_in(statement, copy);
}

static void put_string(JfIoStatement *statement, const Edit *edit) {
  if (!jf_reading(statement)) {
    Item text = {(char *)edit->text, JF_TYPE_CODE_CHARACTER_1, (size_t)edit->width};
    for (int i = 0; i < edit->repeat && jf_ok(statement); i++) {
      jf_record_put_text(statement, &text, text.bytes);
    }
  } else if (edit->kind == EDIT_HOLLERITH) {
    statement->record->position += (size_t)edit->width;
  } else {
    jf_io_fail(statement, IO_BAD_EDIT, "Constant string in input format");
  }
}

static void start_group(FormatState *state, const Edit *group) {
  if (group->repeat != 0) {
    state->remaining[state->depth++] = group->repeat;
    return;
  }
  for (int depth = 1; depth > 0; state->next++) {
    depth += (state->next->kind == EDIT_GROUP) - (state->next->kind == EDIT_GROUP_END);
  }
}

static void end_group(FormatState *state, const Edit *end) {
  int *remaining = &state->remaining[state->depth - 1];
  *remaining -= *remaining != JF_ABSENT;
  if (*remaining != 0) {
    state->next = &state->format->edits[end->value + 1];
  } else {
    state->depth--;
  }
}

static void revert(JfIoStatement *statement) {
  FormatState *state = &statement->format;
  state->next = &state->format->edits[state->format->reversion];
  if (state->format->revertible && !state->reverted) {
    state->reverted = true;
    jf_record_advance(statement);
  } else {
    jf_io_fail(statement, IO_NO_DATA_EDIT, "the format has no data edit descriptor for an item");
  }
}

static void apply_control(JfIoStatement *statement, const Edit *edit) {
  FormatState *state = &statement->format;
  Record *record = statement->record;
  Modes *modes = &statement->modes;
  switch (edit->kind) {
    case EDIT_STRING:
    case EDIT_HOLLERITH:
      put_string(statement, edit);
      break;
    case EDIT_GROUP:
      start_group(state, edit);
      break;
    case EDIT_GROUP_END:
      end_group(state, edit);
      break;
    case EDIT_END:
      revert(statement);
      break;
    case EDIT_SLASH:
      for (int i = 0; i < edit->repeat && jf_ok(statement); i++) {
        jf_record_advance(statement);
      }
      break;
    case EDIT_NO_ADVANCE:
      if (!jf_reading(statement) && !jf_given(statement, JF_IO_SPECIFIER_REC)) {
        statement->advancing = false;
      }
      break;
    case EDIT_T:
      record->position = record->left_limit + (size_t)edit->value - 1;
      break;
    case EDIT_TL:
      record->position -= jf_min_size((size_t)edit->value, record->position - record->left_limit);
      break;
    case EDIT_TR:
      record->position = jf_min_size(record->position + (size_t)edit->value, PTRDIFF_MAX);
      break;
    case EDIT_SCALE:
      modes->scale = edit->value;
      break;
    case EDIT_BLANK:
      modes->blank = (uint8_t)edit->value;
      break;
    case EDIT_DECIMAL:
      modes->decimal = (uint8_t)edit->value;
      break;
    case EDIT_LEADING_ZERO:
      modes->leading_zero = (uint8_t)edit->value;
      break;
    case EDIT_ROUND:
      modes->round = (uint8_t)edit->value;
      break;
    case EDIT_SIGN:
      modes->sign = (uint8_t)edit->value;
      break;
    default:  // a colon, when items remain, or a descriptor that is repeated no times
      break;
  }
}

// A variable expression may repeat a descriptor no times.
static bool takes_item_now(const Edit *edit) { return edit->takes_item && edit->repeat != 0; }

// Goes on to the descriptor for the next item.
static inline const Edit *reach_data_edit(JfIoStatement *statement, Edit *copy) {
  const Edit *edit = next_edit(statement, copy);
  for (; !takes_item_now(edit) && jf_ok(statement); edit = next_edit(statement, copy)) {
    statement->format.next++;
    apply_control(statement, edit);
  }
  return edit;
}

// Gives how many of `count` items the descriptor takes.
static size_t use_up(FormatState *state, const Edit *edit, size_t count) {
  state->reverted = false;
  int left = edit->repeat - state->used;
  if (left > 1 && count < (size_t)left) {
    state->used += (int)count;
    return count;
  }
  state->used = 0;
  state->next++;
  return left > 1 ? (size_t)left : 1;  // a variable expression may have lowered the repeat count
}

static bool transfer_defined(JfIoStatement *statement, const DefinedIo *defined, char *address) {
  Edit copy;
  const Edit *edit = reach_data_edit(statement, &copy);
  if (!jf_ok(statement) || edit->kind != EDIT_DT) {
    return !jf_ok(statement);
  }
  use_up(&statement->format, edit, 1);
  jf_call_defined(statement, defined, address, (Text){edit->text, (size_t)edit->width},
                  (Text){edit->text + edit->width, (size_t)edit->digits});
  return true;
}

static inline bool read_quickly(JfIoStatement *statement, const Edit *edit, const Item *item) {
  Record *record = statement->record;
  size_t width = (size_t)edit->width;
  if (record->position + width > record->input.length ||
      !jf_quick_read_field(record->input.bytes + record->position, width, &statement->modes,
                           edit->digits == JF_ABSENT ? 0 : edit->digits, item)) {
    return false;
  }
  record->position += width;
  statement->size += (int64_t)width;
  return true;
}

static inline bool write_quickly(JfIoStatement *statement, const Edit *edit, const Item *item) {
  Record *record = statement->record;
  char *field = jf_record_open_end(record, JF_QUICK_FIELD_BYTES);
  if (field == NULL) {
    return false;
  }
  size_t width = jf_is_integer(item->type)
                     ? jf_quick_write_integer(field, edit, &statement->modes, item)
                     : jf_quick_write_real(field, edit, &statement->modes, item);
  return jf_record_extend(record, width, record->room);
}

// These take `count` items by one descriptor, and move `item` past them.
static inline void read_run(JfIoStatement *statement, const Edit *edit, Item *item, size_t count) {
  bool decimal = jf_edits_decimal(edit, item->type);
  for (; count > 0 && jf_ok(statement); count--, item->address += item->bytes) {
    if (!decimal || !read_quickly(statement, edit, item)) {
      jf_edit_input(statement, edit, item);
    }
  }
}

static inline void write_run(JfIoStatement *statement, const Edit *edit, Item *item, size_t count) {
  bool decimal = jf_edits_decimal(edit, item->type);
  for (; count > 0 && jf_ok(statement); count--, item->address += item->bytes) {
    if (!decimal || !write_quickly(statement, edit, item)) {
      jf_edit_output(statement, edit, item);
    }
  }
}

static void transfer(JfIoStatement *statement, const Item *first, size_t count) {
  Item part = *first;
  if (jf_is_complex(first->type)) {
    part = jf_item_part(first, 0);
    count *= 2;
  }
  while (count > 0) {
    Edit copy;
    const Edit *edit = reach_data_edit(statement, &copy);
    if (!jf_ok(statement)) {
      return;
    }
    size_t run = use_up(&statement->format, edit, count);
    count -= run;
    if (edit->width == JF_ABSENT && edit->kind != EDIT_A && edit->kind != EDIT_AT) {
      copy = jf_with_default_width(edit, &part);
      edit = &copy;
    }
    if (jf_reading(statement)) {
      read_run(statement, edit, &part, run);
    } else {
      write_run(statement, edit, &part, run);
    }
  }
}

static void start(JfIoStatement *statement) {
  FormatState *state = &statement->format;
  state->format = jf_format_acquire(statement);
  if (state->format != NULL) {
    state->next = state->format->edits;
    state->used = state->depth = 0;
    state->reverted = false;
    jf_record_start(statement);
  }
}

static bool ends_format_control(const Edit *edit) {
  return takes_item_now(edit) || edit->kind == EDIT_COLON || edit->kind == EDIT_END;
}

static void finish(JfIoStatement *statement) {
  FormatState *state = &statement->format;
  if (state->format == NULL) {
    return;
  }
  Edit copy;
  while (jf_ok(statement)) {
    const Edit *edit = next_edit(statement, &copy);
    if (ends_format_control(edit)) {
      break;
    }
    state->next++;
    apply_control(statement, edit);
  }
  jf_record_finish(statement);
  jf_format_release(state->format);
}

const Style jf_formatted = {"formatted", true, start, transfer, finish, transfer_defined};
