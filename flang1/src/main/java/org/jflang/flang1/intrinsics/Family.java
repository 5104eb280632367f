package org.jflang.flang1.intrinsics;

import org.jflang.flang1.tables.Intrinsic;

/** The groups in which intrinsics are folded and given code, as their spec lists them. */
public enum Family {
  NUMERIC(Intrinsic.ABS),
  MODEL(Intrinsic.EXPONENT),
  MATHEMATICAL(Intrinsic.ACOS),
  BITS(Intrinsic.BGE),
  CHARACTERS(Intrinsic.ADJUSTL),
  TYPE_INQUIRIES(Intrinsic.BIT_SIZE),
  OBJECT_INQUIRIES(Intrinsic.ALLOCATED),
  KINDS(Intrinsic.SELECTED_CHAR_KIND),
  ENUMERATIONS(Intrinsic.NEXT),
  REDUCTIONS(Intrinsic.ALL),
  ARRAYS(Intrinsic.CSHIFT),
  SYSTEM(Intrinsic.COMMAND_ARGUMENT_COUNT),
  IMAGES(Intrinsic.ATOMIC_ADD),
  LEGACY(Intrinsic.ABORT),
  LIBRARY(Intrinsic.ACCESS);

  private final Intrinsic first;

  Family(Intrinsic first) {
    this.first = first;
  }

  public static Family of(Intrinsic id) {
    Family found = NUMERIC;
    for (Family family : values()) {
      found = family.first.compareTo(id) <= 0 ? family : found;
    }
    return found;
  }
}
