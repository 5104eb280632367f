package org.jflang.flang1.tables

extend Syn

node ASSIGNMENT : executable "`target = value`; also a statement function" { target: expr, value: expr }
node POINTER_ASSIGNMENT : executable "`target => value`; bounds are TRIPLETs in the target's APPLY" { target: expr, value: expr }
node CALL : executable "CALL" { procedure: expr "NAME or COMPONENT", arguments: [argument] }
node CONTINUE : executable "CONTINUE" { }
node RETURN : executable "RETURN" { alternate: expr? }
node EXIT : executable "EXIT" { name: NAME? }
node CYCLE : executable "CYCLE" { name: NAME? }
node GO_TO : executable "GO TO" { target: LABEL }
node COMPUTED_GO_TO : executable "`GO TO (targets) selector`" { targets: [LABEL], selector: expr }
node ASSIGNED_GO_TO : executable "`GO TO variable (targets)`" { variable: NAME, targets: [LABEL] "may be empty" }
node ASSIGN_LABEL : executable "`ASSIGN label TO variable`" { label: LABEL, variable: NAME }
node ARITHMETIC_IF : executable "`IF (value) negative, zero, positive`" { value: expr, negative: LABEL, zero: LABEL, positive: LABEL }

enum SynStopVerb "statements that stop or pause" { STOP, ERROR_STOP, PAUSE }
node STOP : executable "STOP, ERROR STOP or PAUSE" { verb: SynStopVerb, code: expr?, quiet: expr? }

node ALLOCATE : executable "ALLOCATE" {
  type: typeSpec?, objects: [expr] "bounds are an APPLY around the object, cobounds a COINDEXED around that", options: [KEYWORD]
}
node DEALLOCATE : executable "DEALLOCATE" { objects: [expr], options: [KEYWORD] }
node NULLIFY : executable "NULLIFY" { objects: [expr] }

enum SynImageVerb "statements about images" {
  SYNC_ALL, SYNC_IMAGES, SYNC_MEMORY, SYNC_TEAM, EVENT_POST, EVENT_WAIT, NOTIFY_WAIT, FORM_TEAM, LOCK, UNLOCK, FAIL_IMAGE
}
node IMAGE_CONTROL : executable "a one-line statement about images" { verb: SynImageVerb, operands: [argument] "expr or STAR", options: [KEYWORD] }

# The parser has checked the nesting of constructs and the names on their later statements.
group construct : executable "a construct with its blocks"

node IF : construct "an IF construct; a logical IF is one with a single arm" { name: NAME?, arms: [ARM] }
node WHERE : construct "a WHERE construct; a WHERE statement is one with a single arm" { name: NAME?, arms: [ARM] }
node ARM "one branch of an IF or WHERE" { condition: expr? "NONE for a plain ELSE or ELSEWHERE, which is last", body: [statement] }

node DO : construct "a counted loop" { name: NAME?, variable: NAME, first: expr, last: expr, step: expr?, body: [statement], end: position }
node DO_WHILE : construct "DO WHILE, or a DO with no control" { name: NAME?, condition: expr?, body: [statement], end: position }
node DO_CONCURRENT : construct "DO CONCURRENT" { name: NAME?, header: CONCURRENT_HEADER, locality: [LOCALITY], body: [statement], end: position }
node FORALL : construct "a FORALL construct or statement" { name: NAME?, header: CONCURRENT_HEADER, body: [statement] }
node CONCURRENT_HEADER "`(type :: controls, mask)`" { type: typeSpec?, controls: [CONCURRENT_CONTROL], mask: expr? }
node CONCURRENT_CONTROL "`variable = first:last:step`" { variable: NAME, first: expr, last: expr, step: expr? }

enum SynLocality "locality of variables in DO CONCURRENT" { LOCAL, LOCAL_INIT, SHARED, REDUCE, DEFAULT_NONE }
node LOCALITY "one locality specification" { which: SynLocality, operation: NAME? "of REDUCE: `operator(+)`, `max`", variables: [NAME] }

node SELECT_CASE : construct "SELECT CASE" { name: NAME?, selector: expr, arms: [CASE_ARM] }
node CASE_ARM "CASE" { values: [argument] "expr or TRIPLET; empty for CASE DEFAULT", body: [statement] }
node SELECT_TYPE : construct "SELECT TYPE" { name: NAME?, selector: ASSOCIATION, arms: [TYPE_ARM] }
node TYPE_ARM "TYPE IS, CLASS IS or CLASS DEFAULT" { isClass: bool, type: typeSpec? "NONE for CLASS DEFAULT", body: [statement] }
node SELECT_RANK : construct "SELECT RANK" { name: NAME?, selector: ASSOCIATION, arms: [RANK_ARM] }
node RANK_ARM "RANK" { rank: argument? "expr or STAR; NONE for RANK DEFAULT", body: [statement] }

node ASSOCIATE : construct "ASSOCIATE" { name: NAME?, associations: [ASSOCIATION], body: [statement] }
node ASSOCIATION "`name[coshape] => selector`" { name: NAME? "SELECT may leave it out", coshape: ARRAY_SPEC?, selector: expr }
node BLOCK : construct "BLOCK" { name: NAME?, specifications: [specification], body: [statement], end: position }
node CRITICAL : construct "CRITICAL" { name: NAME?, options: [KEYWORD], body: [statement] }
node CHANGE_TEAM : construct "CHANGE TEAM" {
  name: NAME?, team: expr, associations: [ASSOCIATION], options: [KEYWORD], body: [statement], endOptions: [KEYWORD]
}
