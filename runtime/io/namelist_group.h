// Where a group starts and ends in namelist input.
#ifndef JFLANG_IO_NAMELIST_GROUP_H
#define JFLANG_IO_NAMELIST_GROUP_H

#include "io/list.h"

// The name at the start of the text, which may be empty.
Text jf_name_at(Characters text);

// Moves past the name of the statement's group. Gives false after failing the statement.
bool jf_find_group(JfIoStatement *statement);

// Whether another group starts at the current position.
bool jf_at_group_start(const JfIoStatement *statement);

// The length of the unquoted string at the current position, if it holds a slash that does not end
// the group; else 0.
size_t jf_path_length(const JfIoStatement *statement);

// Takes the slash, &END or $END. Fails the statement where that would leave values unread.
void jf_end_group(JfIoStatement *statement);

#endif
