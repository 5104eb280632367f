package org.jflang.astgen;

import org.jflang.astgen.Spec.Field;

/** What a property of an enum may hold. */
enum PropertyKind {
  STRING,
  BOOL,
  /** An integer constant that only the C code knows. Java has no such property. */
  SYMBOL,
  ENUM;

  static PropertyKind of(Field property) {
    return switch (property.type().name().text()) {
      case "string" -> STRING;
      case "bool" -> BOOL;
      case "symbol" -> SYMBOL;
      default -> ENUM;
    };
  }
}
