package org.jflang.flang1.sema.io;

import java.util.List;
import org.jflang.shared.runtime.IoSpecifier;

/** A keyword of a control list, with what it means in the statements that take it. */
record IoKeyword(
    String name, Role role, IoSpecifier specifier, boolean extension, List<String> choices) {

  enum Role {
    UNIT,
    FORMAT,
    NAMELIST,
    /** The record length of ENCODE and DECODE. */
    COUNT,
    LABEL,
    STATUS,
    INTEGER,
    TEXT,
    INTEGER_RESULT,
    LOGICAL_RESULT,
    TEXT_RESULT,
    /** A bare word that gives its specifier its one choice. */
    WORD,
    /** Accepted for old programs; it asks for nothing that a file does not do anyway. */
    IGNORED
  }
}
