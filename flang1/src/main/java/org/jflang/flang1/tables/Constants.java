package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;

/** Makes and reads the simple constants that every phase needs. Arithmetic is the folder's. */
public final class Constants {
  private final Compilation comp;
  private final Const consts;

  Constants(Compilation comp) {
    this.comp = comp;
    consts = comp.consts;
  }

  public @ConstId int integer(@DtypeId int type, long value) {
    return consts.newInteger(type, value, value >> 63);
  }

  /** A default character constant from a byte string. */
  public @ConstId int string(String bytes) {
    return consts.newCharacter(comp.types.character(1, bytes.length()), bytes);
  }

  /** Whether an expression, which may be NONE, is a scalar integer constant that fits a long. */
  public boolean isInteger(@AstId int expr) {
    int value = comp.ast.alias(expr);
    return consts.is(value, ConstKind.INTEGER)
        && consts.integerHigh(value) == consts.integerLow(value) >> 63
        && !comp.types.isUnsigned(consts.type(value));
  }

  /** The value of an expression that {@link #isInteger}. */
  public long longOf(@AstId int expr) {
    return consts.integerLow(comp.ast.alias(expr));
  }

  public boolean is(@AstId int expr, long value) {
    return isInteger(expr) && longOf(expr) == value;
  }

  /** Whether an expression is a scalar INTEGER or UNSIGNED zero. */
  public boolean isZero(@AstId int expr) {
    int value = comp.ast.alias(expr);
    return consts.is(value, ConstKind.INTEGER)
        && (consts.integerLow(value) | consts.integerHigh(value)) == 0;
  }

  /** Whether an expression is a scalar logical constant with this value. */
  public boolean is(@AstId int expr, boolean truth) {
    int value = comp.ast.alias(expr);
    return consts.is(value, ConstKind.LOGICAL) && consts.logicalTruth(value) == truth;
  }

  /** How many elements a constant has; a scalar has one. */
  public long size(@ConstId int value) {
    return consts.is(value, ConstKind.ARRAY)
        ? comp.shapes.constantSize(consts.arrayShape(value))
        : 1;
  }

  /** An element, counted from 0 in array element order. A scalar is each of its own elements. */
  public @ConstId int element(@ConstId int value, long index) {
    if (!consts.is(value, ConstKind.ARRAY)) {
      return value;
    }
    return consts.arrayElementsAt(value, consts.arrayElementsCount(value) == 1 ? 0 : (int) index);
  }

  /** The one value that all elements have, or NONE. */
  public @ConstId int uniformValue(@ConstId int value) {
    boolean varies = consts.is(value, ConstKind.ARRAY) && consts.arrayElementsCount(value) != 1;
    return varies ? NONE : element(value, 0);
  }
}
