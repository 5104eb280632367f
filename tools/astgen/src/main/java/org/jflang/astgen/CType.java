package org.jflang.astgen;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jflang.astgen.Spec.TypeRef;

/** The types of the runtime interface. */
enum CType {
  VOID("void", 0),
  I8("int8_t", 1),
  I16("int16_t", 2),
  I32("int32_t", 4),
  I64("int64_t", 8),
  I128("JfInt128", 16),
  F32("float", 4),
  F64("double", 8),
  F80("long double", 16),
  F128("JfFloat128", 16),
  C32("float _Complex", 8),
  C64("double _Complex", 16),
  C80("long double _Complex", 32),
  C128("JfComplex128", 32),
  SIZE("ptrdiff_t", 0),
  PTR("void *", 0);

  private final String spelling;
  private final int bytes;

  CType(String spelling, int bytes) {
    this.spelling = spelling;
    this.bytes = bytes;
  }

  int bytes(int pointerBytes) {
    return bytes == 0 ? pointerBytes : bytes;
  }

  /** How a value of this type is passed; a null type is VOID. */
  static CType of(Spec spec, TypeRef type) {
    if (type == null) {
      return VOID;
    }
    String name = type.name().text();
    if (type.pointer() || name.equals("text")) {
      return PTR;
    }
    if (spec.enums.containsKey(name) && spec.enums.get(name).exported()) {
      return I32;
    }
    return named(name)
        .orElseThrow(() -> new SpecException(type.name(), "unknown C type '" + name + "'"));
  }

  static Optional<CType> named(String name) {
    return Arrays.stream(values())
        .filter(type -> type.name().toLowerCase(Locale.ROOT).equals(name))
        .findFirst();
  }

  /** The C declaration of {@code name} with this type. */
  static String declare(TypeRef type, String name) {
    if (type == null) {
      return "void " + name;
    }
    String written = type.name().text();
    String base =
        written.equals("text")
            ? "const char *"
            : named(written).map(known -> known.spelling).orElse("Jf" + written);
    String declarator = (type.pointer() ? "*" : "") + name + (type.list() ? "[]" : "");
    return (type.constant() ? "const " : "") + base + (base.endsWith("*") ? "" : " ") + declarator;
  }
}
