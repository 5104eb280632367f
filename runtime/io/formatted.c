// Format control: walks a format as the items come.
#include "io/defined.h"
#include "io/edit.h"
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

// The next descriptor. If the format has variable expressions, it is a copy with their values.
static const Edit *next_edit(JfIoStatement *statement, Edit *copy) {
  if (statement->format.value_count == 0) {
    return statement->format.next;
  }
  *copy = *statement->format.next;
  fill_in(statement, &copy->repeat, 0);
  fill_in(statement, &copy->value, copy->kind == EDIT_SCALE ? -JF_MAX_SCALE : copy->kind == EDIT_T);
  fill_in(statement, &copy->digits, 0);
  fill_in(statement, &copy->exponent, 0);
  return copy;
}

static void put_string(JfIoStatement *statement, const Edit *edit) {
  if (!jf_reading(statement)) {
    for (int i = 0; i < edit->repeat && jf_ok(statement); i++) {
      jf_record_put(statement, edit->text, (size_t)edit->width);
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
      record->position += (size_t)edit->value;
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
static bool takes_item_now(const Edit *edit) { return jf_takes_item(edit) && edit->repeat != 0; }

// Goes on to the descriptor for the next item.
static inline const Edit *reach_data_edit(JfIoStatement *statement, Edit *copy) {
  const Edit *edit = next_edit(statement, copy);
  for (; !takes_item_now(edit) && jf_ok(statement); edit = next_edit(statement, copy)) {
    statement->format.next++;
    apply_control(statement, edit);
  }
  return edit;
}

static void use_up(FormatState *state, const Edit *edit) {
  state->reverted = false;
  if (++state->used >= edit->repeat) {
    state->used = 0;
    state->next++;
  }
}

static bool transfer_defined(JfIoStatement *statement, const DefinedIo *defined, char *address) {
  Edit copy;
  const Edit *edit = reach_data_edit(statement, &copy);
  if (!jf_ok(statement) || edit->kind != EDIT_DT) {
    return !jf_ok(statement);
  }
  use_up(&statement->format, edit);
  jf_call_defined(statement, defined, address, (Text){edit->text, (size_t)edit->width},
                  (Text){edit->text + edit->width, (size_t)edit->digits});
  return true;
}

static void transfer_scalar(JfIoStatement *statement, const Item *item) {
  Edit copy;
  const Edit *edit = reach_data_edit(statement, &copy);
  if (!jf_ok(statement)) {
    return;
  }
  use_up(&statement->format, edit);
  Edit completed;
  if (edit->width == JF_ABSENT && edit->kind != EDIT_A && edit->kind != EDIT_AT) {
    completed = jf_with_default_width(edit, item);
    edit = &completed;
  }
  if (jf_reading(statement)) {
    jf_edit_input(statement, edit, item);
  } else {
    jf_edit_output(statement, edit, item);
  }
}

static void transfer(JfIoStatement *statement, const Item *first, size_t count) {
  Item part = *first;
  if (jf_is_complex(first->type)) {
    part = jf_item_part(first, 0);
    count *= 2;
  }
  for (size_t i = 0; i < count && jf_ok(statement); i++) {
    transfer_scalar(statement, &part);
    part.address += part.bytes;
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
