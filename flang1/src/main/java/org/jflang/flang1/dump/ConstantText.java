package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.StringJoiner;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;

/** Spells constants as Fortran, on one line. */
final class ConstantText {
  private static final int MOST_ELEMENTS = 32;

  private final Compilation comp;
  private final Const consts;
  private final ScalarConstants scalars;

  ConstantText(Compilation comp) {
    this.comp = comp;
    consts = comp.consts;
    scalars = new ScalarConstants(comp);
  }

  String of(@ConstId int value) {
    if (value == NONE) {
      return "?";
    }
    int type = consts.type(value);
    return switch (consts.kind(value)) {
      case INTEGER ->
          scalars.integer(value)
              + (comp.types.isUnsigned(type) ? "u" : "")
              + kind(type, comp.types.defaultInteger);
      case REAL -> scalars.real(value) + kind(type, comp.types.defaultReal);
      case COMPLEX ->
          "(" + of(consts.complexReal(value)) + ", " + of(consts.complexImaginary(value)) + ")";
      case LOGICAL ->
          (consts.logicalTruth(value) ? ".true." : ".false.")
              + kind(type, comp.types.defaultLogical);
      case CHARACTER -> (comp.types.kind(type) == 1 ? "" : "4_") + quote(scalars.characters(value));
      case BOZ ->
          consts.bozHigh(value) == 0
              ? "z'%x'".formatted(consts.bozLow(value))
              : "z'%x%016x'".formatted(consts.bozHigh(value), consts.bozLow(value));
      case BYTES -> "bytes(" + quote(consts.bytesBytes(value)) + ")";
      case NULL -> "null()";
      case DESCRIPTOR ->
          "descriptor of " + comp.syms.name(consts.addressTarget(consts.descriptorBase(value)));
      case ADDRESS ->
          "loc(%s) + %d"
              .formatted(comp.syms.name(consts.addressTarget(value)), consts.addressOffset(value));
      case ARRAY -> array(value);
      case STRUCTURE ->
          comp.syms.name(comp.dtypes.derivedSym(type))
              + "("
              + list(consts.structureComponents(value))
              + ")";
    };
  }

  static String quote(String bytes) {
    return quote(bytes.chars().toArray());
  }

  private static String quote(int[] codes) {
    StringBuilder text = new StringBuilder("'");
    for (int code : codes) {
      if (code >= ' ' && code != 0x7F && code <= 0xFF) {
        text.append((char) code).append(code == '\'' ? "'" : "");
      } else {
        text.append("'//char(").append(code).append(")//'");
      }
    }
    return text.append('\'').toString();
  }

  private String array(@ConstId int value) {
    long size = comp.constants.size(value);
    String items = list(consts.arrayElements(value));
    return consts.arrayElementsCount(value) == size
        ? "[" + items + "]"
        : "[" + size + "*" + items + "]";
  }

  private String list(@ConstId int[] values) {
    StringJoiner text = new StringJoiner(", ");
    for (int i = 0; i < Math.min(values.length, MOST_ELEMENTS); i++) {
      text.add(of(values[i]));
    }
    return text + (values.length > MOST_ELEMENTS ? ", ..." : "");
  }

  private String kind(@DtypeId int type, @DtypeId int usual) {
    return type == usual ? "" : "_" + comp.types.kind(type);
  }
}
