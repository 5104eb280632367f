package org.jflang.flang1.parse;

import java.util.List;

/** What a statement is, as its first characters show. */
enum StatementKind {
  ASSIGNMENT(Role.ACTION),
  ACCEPT(Role.ACTION, "accept"),
  ALLOCATE(Role.ACTION, "allocate("),
  ASSIGN(Role.ACTION, "assign"),
  BACKSPACE(Role.ACTION, "backspace"),
  CALL(Role.ACTION, "call"),
  CLOSE(Role.ACTION, "close("),
  CONTINUE(Role.ACTION, "continue"),
  CYCLE(Role.ACTION, "cycle"),
  DEALLOCATE(Role.ACTION, "deallocate("),
  DECODE(Role.ACTION, "decode("),
  ENCODE(Role.ACTION, "encode("),
  END_FILE(Role.ACTION, "end file"),
  ERROR_STOP(Role.ACTION, "error stop"),
  EVENT_POST(Role.ACTION, "event post("),
  EVENT_WAIT(Role.ACTION, "event wait("),
  EXIT(Role.ACTION, "exit"),
  FAIL_IMAGE(Role.ACTION, "fail image"),
  FLUSH(Role.ACTION, "flush"),
  FORM_TEAM(Role.ACTION, "form team("),
  GO_TO(Role.ACTION, "go to"),
  INQUIRE(Role.ACTION, "inquire("),
  LOCK(Role.ACTION, "lock("),
  NOTIFY_WAIT(Role.ACTION, "notify wait("),
  NULLIFY(Role.ACTION, "nullify("),
  OPEN(Role.ACTION, "open("),
  PAUSE(Role.ACTION, "pause"),
  PRINT(Role.ACTION, "print"),
  TYPE_AS_PRINT(Role.ACTION),
  READ(Role.ACTION, "read"),
  RETURN(Role.ACTION, "return"),
  REWIND(Role.ACTION, "rewind"),
  STOP(Role.ACTION, "stop"),
  SYNC_ALL(Role.ACTION, "sync all"),
  SYNC_IMAGES(Role.ACTION, "sync images("),
  SYNC_MEMORY(Role.ACTION, "sync memory"),
  SYNC_TEAM(Role.ACTION, "sync team("),
  UNLOCK(Role.ACTION, "unlock("),
  WAIT(Role.ACTION, "wait("),
  WRITE(Role.ACTION, "write("),
  LOGICAL_IF(Role.ACTION),
  WHERE_STATEMENT(Role.ACTION),
  FORALL_STATEMENT(Role.ACTION),

  ASSOCIATE(Role.CONSTRUCT, "associate("),
  BLOCK(Role.CONSTRUCT, "block"),
  CHANGE_TEAM(Role.CONSTRUCT, "change team("),
  CRITICAL(Role.CONSTRUCT, "critical"),
  DO(Role.CONSTRUCT, "do"),
  FORALL(Role.CONSTRUCT, "forall("),
  IF(Role.CONSTRUCT, "if("),
  SELECT_CASE(Role.CONSTRUCT, "select case("),
  SELECT_RANK(Role.CONSTRUCT, "select rank("),
  SELECT_TYPE(Role.CONSTRUCT, "select type("),
  WHERE(Role.CONSTRUCT, "where("),
  OPENMP(Role.CONSTRUCT),

  TYPE_DECLARATION(
      Role.SPECIFICATION,
      "integer",
      "real",
      "double precision",
      "complex",
      "double complex",
      "logical",
      "character",
      "byte",
      "ncharacter",
      "unsigned",
      "type(",
      "class(",
      "typeof(",
      "classof("),
  ATTRIBUTE(
      Role.SPECIFICATION,
      "allocatable",
      "asynchronous",
      "automatic",
      "bind(",
      "codimension",
      "contiguous",
      "dimension",
      "external",
      "intent(",
      "intrinsic",
      "optional",
      "pointer",
      "private",
      "protected",
      "public",
      "save",
      "sequence",
      "static",
      "target",
      "value",
      "volatile"),
  COMMON(Role.SPECIFICATION, "common"),
  ENUM(Role.SPECIFICATION, "enum"),
  ENUMERATION_TYPE(Role.SPECIFICATION, "enumeration type"),
  ENUMERATOR(Role.SPECIFICATION, "enumerator"),
  EQUIVALENCE(Role.SPECIFICATION, "equivalence("),
  FINAL(Role.SPECIFICATION, "final"),
  GENERIC(Role.SPECIFICATION, "generic"),
  IMPLICIT(Role.SPECIFICATION, "implicit"),
  IMPORT(Role.SPECIFICATION, "import"),
  INTERFACE(Role.SPECIFICATION, "interface"),
  ABSTRACT_INTERFACE(Role.SPECIFICATION, "abstract interface"),
  MAP(Role.SPECIFICATION, "map"),
  OPTIONS(Role.SPECIFICATION, "options"),
  PARAMETER(Role.SPECIFICATION, "parameter"),
  PROCEDURE(Role.SPECIFICATION, "procedure"),
  RECORD(Role.SPECIFICATION, "record"),
  STRUCTURE(Role.SPECIFICATION, "structure"),
  TYPE(Role.SPECIFICATION, "type"),
  UNION(Role.SPECIFICATION, "union"),
  USE(Role.SPECIFICATION, "use"),

  DATA(Role.ANYWHERE, "data"),
  ENTRY(Role.ANYWHERE, "entry"),
  FORMAT(Role.ANYWHERE, "format("),
  NAMELIST(Role.ANYWHERE, "namelist"),
  DIRECTIVE(Role.ANYWHERE),
  OPENMP_DECLARATION(Role.ANYWHERE),
  UNKNOWN(Role.ANYWHERE),

  CASE(Role.CLOSER, "case"),
  CLASS_DEFAULT(Role.CLOSER, "class default"),
  CLASS_IS(Role.CLOSER, "class is("),
  ELSE(Role.CLOSER, "else"),
  ELSE_IF(Role.CLOSER, "else if("),
  ELSE_WHERE(Role.CLOSER, "else where"),
  RANK(Role.CLOSER, "rank"),
  TYPE_IS(Role.CLOSER, "type is("),
  END_ASSOCIATE(Role.CLOSER, "end associate"),
  END_BLOCK(Role.CLOSER, "end block"),
  END_CRITICAL(Role.CLOSER, "end critical"),
  END_DO(Role.CLOSER, "end do"),
  END_ENUM(Role.CLOSER, "end enum"),
  END_ENUMERATION_TYPE(Role.CLOSER, "end enumeration type"),
  END_FORALL(Role.CLOSER, "end forall"),
  END_IF(Role.CLOSER, "end if"),
  END_INTERFACE(Role.CLOSER, "end interface"),
  END_MAP(Role.CLOSER, "end map"),
  END_SELECT(Role.CLOSER, "end select"),
  END_STRUCTURE(Role.CLOSER, "end structure"),
  END_TEAM(Role.CLOSER, "end team"),
  END_TYPE(Role.CLOSER, "end type"),
  END_UNION(Role.CLOSER, "end union"),
  END_WHERE(Role.CLOSER, "end where"),
  OPENMP_END(Role.CLOSER),

  BLOCK_DATA(Role.BOUNDARY, "block data"),
  MODULE(Role.BOUNDARY, "module"),
  PROGRAM(Role.BOUNDARY, "program"),
  SUBMODULE(Role.BOUNDARY, "submodule("),
  HEADING(
      Role.BOUNDARY,
      "subroutine",
      "function",
      "elemental",
      "impure",
      "non_recursive",
      "pure",
      "recursive",
      "simple"),
  CONTAINS(Role.BOUNDARY, "contains"),
  END_OF_FILE(Role.BOUNDARY),

  END(Role.UNIT_END, "end"),
  END_BLOCK_DATA(Role.UNIT_END, "end block data"),
  END_FUNCTION(Role.UNIT_END, "end function"),
  END_MODULE(Role.UNIT_END, "end module"),
  END_PROCEDURE(Role.UNIT_END, "end procedure"),
  END_PROGRAM(Role.UNIT_END, "end program"),
  END_SUBMODULE(Role.UNIT_END, "end submodule"),
  END_SUBROUTINE(Role.UNIT_END, "end subroutine");

  /** Where a statement may stand. */
  enum Role {
    /** An executable statement that is complete in itself. */
    ACTION,
    /** Opens an executable construct. */
    CONSTRUCT,
    SPECIFICATION,
    /** In a specification part or an execution part. */
    ANYWHERE,
    /** Ends a block of a construct. */
    CLOSER,
    /** Ends every open construct, though not the unit. */
    BOUNDARY,
    UNIT_END
  }

  final Role role;

  /** Spellings for {@link Scanner#keyword}; never changed. */
  @SuppressWarnings("ImmutableEnumChecker")
  final List<String> keywords;

  StatementKind(Role role, String... keywords) {
    this.role = role;
    this.keywords = List.of(keywords);
  }

  boolean isExecutable() {
    return role == Role.ACTION || role == Role.CONSTRUCT;
  }

  boolean endsAllConstructs() {
    return role == Role.BOUNDARY || role == Role.UNIT_END;
  }

  /** How a message names such a statement. */
  String title() {
    return switch (this) {
      case ASSIGNMENT -> "an assignment";
      case TYPE_DECLARATION, ATTRIBUTE -> "a declaration";
      case HEADING -> "a procedure";
      case LOGICAL_IF -> "IF";
      case WHERE_STATEMENT -> "WHERE";
      case FORALL_STATEMENT -> "FORALL";
      case OPENMP, OPENMP_DECLARATION -> "an OpenMP directive";
      case OPENMP_END -> "an OpenMP END directive";
      default -> name().replace('_', ' ');
    };
  }
}
