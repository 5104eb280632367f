package org.jflang.flang1.tables

extend Ast

node COINDEXED : lvalue "a coarray, or a part of one, on another image; never shared" {
  parent: expr
  cosubscripts: Astli "of the index type"
  team: expr?, teamNumber: expr?, stat: expr?, notify: expr?
  mutable defined: bool "the statement gives a value to the designator that this is a part of"
}

enum ImageVerb "what a statement about images does, and its operands" {
  SYNC_ALL, SYNC_IMAGES "the images, or NONE for `*`", SYNC_MEMORY, SYNC_TEAM "the team"
  EVENT_POST "the event", EVENT_WAIT "the event and UNTIL_COUNT=", NOTIFY_WAIT "likewise"
  FORM_TEAM "the number, the team and NEW_INDEX=", LOCK "the lock and ACQUIRED_LOCK=", UNLOCK "the lock"
  FAIL_IMAGE
  CRITICAL "it holds until the BLOCK around it is left"
  CHANGE_TEAM "the team, and END TEAM's STAT= and ERRMSG=. It holds until the BLOCK around it is left"
}

node IMAGE_CONTROL : stmt "a statement about images" { verb: ImageVerb, operands: Argt, stat: expr?, message: expr? }
