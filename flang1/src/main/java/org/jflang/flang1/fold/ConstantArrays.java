package org.jflang.flang1.fold;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Constants;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/** Makes array constants. Elements are counted from 0 in array element order. */
public final class ConstantArrays {
  /** The most elements that a constant array may have unless all are equal, or a string bytes. */
  public static final int LIMIT = 1 << 22;

  /** Gives an element of an array, or NONE if it is not constant. */
  public interface Elements {
    @ConstId
    int at(int index);
  }

  /** An operation on scalars, absent ones being NONE. It gives NONE if it has no value. */
  public interface Elemental {
    @ConstId
    int apply(@ConstId int[] operands);
  }

  private final Compilation comp;
  private final Const consts;
  private final Constants constants;

  public ConstantArrays(Compilation comp) {
    this.comp = comp;
    consts = comp.consts;
    constants = comp.constants;
  }

  public @ShdId int shape(@ConstId int value) {
    return consts.is(value, ConstKind.ARRAY) ? consts.arrayShape(value) : NONE;
  }

  /** Empty for a scalar. */
  public long[] extents(@ConstId int value) {
    return comp.shapes.constantExtents(shape(value));
  }

  /**
   * An array, or with no extents a scalar. It has the type of its elements; the one given is for an
   * array that has none. The result is NONE if any element is, or if there are too many.
   */
  public @ConstId int generate(@DtypeId int type, long[] extents, Elements elements) {
    if (extents.length == 0) {
      return elements.at(0);
    }
    int shape = comp.shapes.ofConstantExtents(extents);
    long size = comp.shapes.constantSize(shape);
    if (size > LIMIT || (size == 0 && comp.types.hasVariableLength(type))) {
      return NONE;
    }
    @ConstId int[] values = new @ConstId int[(int) size];
    boolean uniform = size > 0;
    for (int i = 0; i < size; i++) {
      values[i] = elements.at(i);
      if (values[i] == NONE) {
        return NONE;
      }
      uniform &= values[i] == values[0];
    }
    return uniform
        ? filled(values[0], extents)
        : consts.newArray(size == 0 ? type : consts.type(values[0]), shape, values);
  }

  /** An array of any size whose elements are all one scalar. */
  public @ConstId int filled(@ConstId int scalar, long[] extents) {
    if (scalar == NONE || extents.length == 0) {
      return scalar;
    }
    int shape = comp.shapes.ofConstantExtents(extents);
    @ConstId int[] elements = new @ConstId int[comp.shapes.constantSize(shape) == 0 ? 0 : 1];
    Arrays.fill(elements, scalar);
    return consts.newArray(consts.type(scalar), shape, elements);
  }

  /** Applies an operation to each element of operands that are scalars or of one shape. */
  public @ConstId int map(@DtypeId int type, Elemental operation, @ConstId int... operands) {
    @ShdId int shape = NONE;
    boolean uniform = true;
    for (int operand : operands) {
      if (consts.is(operand, ConstKind.ARRAY)) {
        if (shape != NONE && shape != consts.arrayShape(operand)) {
          return NONE;
        }
        shape = consts.arrayShape(operand);
        uniform &= constants.uniformValue(operand) != NONE;
      }
    }
    if (shape == NONE) {
      return operation.apply(operands);
    }
    Elements elements =
        index -> {
          @ConstId int[] scalars = new @ConstId int[operands.length];
          for (int i = 0; i < scalars.length; i++) {
            scalars[i] = constants.element(operands[i], index);
          }
          return operation.apply(scalars);
        };
    long[] extents = comp.shapes.constantExtents(shape);
    return uniform ? filled(elements.at(0), extents) : generate(type, extents, elements);
  }

  /** The elements of an integer array, or of a scalar. */
  public long[] integers(@ConstId int value) {
    ScalarConstants scalars = new ScalarConstants(comp);
    long[] values = new long[Math.toIntExact(constants.size(value))];
    Arrays.setAll(values, i -> scalars.clamped(constants.element(value, i)));
    return values;
  }
}
