// External units, and the process's one table of them.
#ifndef JFLANG_IO_UNIT_H
#define JFLANG_IO_UNIT_H

#include <pthread.h>
#include <stdatomic.h>
#include <sys/stat.h>

#include "io/line.h"
#include "io/modes.h"
#include "io/stream.h"

enum { JF_ERROR_UNIT = 0, JF_INPUT_UNIT = 5, JF_OUTPUT_UNIT = 6 };

typedef enum { RECORD_NONE, RECORD_READING, RECORD_WRITING } RecordState;

// Whether a sequential file stands after its endfile record, and how it came there. Old programs
// read to the end and then append, so only ENDFILE bars a WRITE.
typedef enum { ENDFILE_AHEAD, ENDFILE_READ, ENDFILE_WRITTEN } EndfileState;

// The current formatted record. It outlasts a statement that does not advance.
typedef struct {
  RecordState state;
  Characters input;   // the whole record, when reading; it may lie in the stream's buffer
  Line line;          // when writing, what has not yet gone to the file
  size_t position;    // in `input` or `line`; it may lie beyond the end
  size_t left_limit;  // where the statement started, for T and TL
  size_t room;        // the most that `line` may hold
  size_t sent;        // characters that earlier statements passed to the file
  int64_t offset;     // of `input` in the file
  bool terminated;    // `input` ended with a line feed
} Record;

// What OPEN fixes.
typedef struct {
  uint8_t access;
  uint8_t action;
  uint8_t form;
  uint8_t encoding;
  uint8_t asynchronous;
  uint8_t convert;
  uint8_t dispose;
  uint8_t carriage_control;
  uint8_t position;  // ASIS once the file has moved
  bool scratch;
  bool any_form;  // there was no OPEN, and no transfer has yet decided the form
  bool crlf;
  bool unbuffered;        // every statement flushes
  int64_t record_length;  // 0 if there is no RECL=
  Modes modes;
} Connection;

typedef struct {
  dev_t device;
  ino_t inode;  // 0 if there is no named file
} FileIdentity;

// A unit lasts as long as the runtime, to be found without a lock. `lock` guards all but `next`,
// `number`, and the last three fields, which belong to the table's lock.
typedef struct Unit {
  _Atomic(struct Unit *) next;
  int32_t number;
  pthread_mutex_t lock;
  JfIoStatement *active;  // the data transfer in progress
  volatile int holds;     // of `lock`; tells a signal handler that its own thread is using the unit
  atomic_bool retired;    // flushed for the last time, and locked for good
  bool connected;
  EndfileState endfile;
  bool may_lack_line_feed;  // the position may be the end of a file that an editor saved
  Connection connection;
  char *path;  // NULL for a scratch file
  Stream stream;
  Record record;
  int64_t next_record;  // counts from 1
  bool claimed;         // NEWUNIT= may not choose it
  bool shareable;       // other read-only units may open its file
  FileIdentity file;
} Unit;

// What IOINIT has asked of the files that are opened after it.
typedef struct {
  bool blanks_are_zeros;
  bool appends;
  char prefix[32];  // with a unit's number, the environment variable that names its file
} OpenDefaults;

extern OpenDefaults jf_open_defaults;

// Finds a unit and locks it. One never seen before is made if `create` is set; else this is NULL.
Unit *jf_unit_lock(int32_t number, bool create);

// Locks an unused unit with a negative number.
Unit *jf_unit_lock_new(void);

// Locks the unit that is connected to a file, or gives NULL.
Unit *jf_unit_lock_by_file(const struct stat *file);

void jf_unit_unlock(Unit *unit);

// Records that `unit` has the file, unless another unit does and either of them may write.
bool jf_unit_claim_file(Unit *unit, const struct stat *file, bool read_only);

// Gives up the unit's file, and the unit's number if NEWUNIT= chose it and `number_too` is set.
void jf_unit_release_claims(Unit *unit, bool number_too);

// Connects a unit to a descriptor that has just been opened. It takes over `path`.
void jf_unit_connect(Unit *unit, const Connection *connection, int descriptor,
                     const struct stat *file, char *path);

// Connects unit 0, 5 or 6 to its standard stream. Gives false for any other.
bool jf_unit_connect_standard(Unit *unit);

// Ends any record being written, and flushes. Gives 0 or an errno.
int jf_unit_complete(Unit *unit);

// Ends the connection, and removes the file if asked to. Gives 0 or an errno.
int jf_unit_disconnect(Unit *unit, bool remove);

bool jf_unit_swaps_bytes(const Unit *unit);

// The offset in the file, counting any partial record.
int64_t jf_unit_position(const Unit *unit);

// Leaves a partial record: the stream goes to jf_unit_position. Gives 0 or an errno.
int jf_unit_settle(Unit *unit);

// Moves past a partial record, ending it if it is being written. Gives 0 or an errno.
int jf_unit_finish_record(Unit *unit);

// Passes the first `count` characters of the record being written to the stream.
int jf_unit_send(Unit *unit, size_t count);

// Sends the rest of the record being written, and its terminator.
int jf_unit_send_record(Unit *unit);

// Flushes every unit that no other thread is using.
void jf_flush_all_units(void);

// For a program that is ending: flushes the units that no statement is using, and keeps them
// locked. Gives false if another may have output left. A signal handler may call it.
bool jf_retire_idle_units(void);

#endif
