package org.jflang.astgen;

import org.jflang.astgen.Spec.Field;

/** What a property of an enum may hold. */
enum PropertyKind {
  STRING,
  BOOL,
  /** An integer constant that only the C code knows. Java has no such property. */
  SYMBOL,
  ENUM,
  /** Any number of an enum's constants, in brackets. C has no such property. */
  ENUM_LIST;

  static PropertyKind of(Field property) {
    return switch (property.type().name().text()) {
      case "string" -> STRING;
      case "bool" -> BOOL;
      case "symbol" -> SYMBOL;
      default -> property.type().list() ? ENUM_LIST : ENUM;
    };
  }
}
