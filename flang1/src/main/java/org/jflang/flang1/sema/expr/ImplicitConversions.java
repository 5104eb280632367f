package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Layout;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.options.Switch;

/** Implicit changes of type, and the typing of BOZ and Hollerith constants. */
final class ImplicitConversions extends ExpressionCheck {
  private final Const consts;

  ImplicitConversions(CheckExpressions exprs) {
    super(exprs);
    consts = comp.consts;
  }

  @AstId
  int forAssignment(@AstId int value, @DtypeId int type, @Position int position) {
    int given = ast.type(value);
    if (exprs.failed(value) || type == types.error) {
      return build.error();
    }
    if (given == types.typeless && comp.dtypes.is(type, DtypeKind.UNLIMITED)) {
      return standalone(value, position);
    }
    if (given == types.typeless || exprs.pointers.isNull(value)) {
      return typed(value, type, position);
    }
    if (TypePattern.isCompatible(comp, type, given)) {
      return value;
    }
    if (types.isInteroperableEnum(type) && types.isInteger(given)) {
      exprs.associationRules.checkEnumMixing(type, value, position);
      return build.enumValue(type, value);
    }
    if (types.mix(type, given) || isIntrinsicallyAlike(type, given)) {
      exprs.arithmetic.checkConversion(value, type, position);
      return build.convert(value, type);
    }
    if ((types.isInteger(type) && types.isLogical(given))
        || (types.isLogical(type) && types.isInteger(given))) {
      noteMixing(position);
      return build.convert(value, type);
    }
    if (types.isLogical(type)
        && types.mix(given, types.index)
        && comp.options.has(Switch.PERMISSIVE)) {
      messages.numberAsLogical(position, types.describe(given));
      return build.convert(build.convert(value, types.integer(types.kind(type))), type);
    }
    if (types.mix(type, types.index)
        && types.isLogical(given)
        && comp.options.has(Switch.PERMISSIVE)) {
      messages.logicalAsNumber(position, types.describe(type));
      int truth = build.convert(value, types.defaultLogical);
      return build.convert(build.convert(truth, types.defaultInteger), type);
    }
    if (isString(value) && types.fitsRegister(type)) {
      messages.stringAsHollerith(position, types.describe(type));
      return typed(asHollerith(value), type, position);
    }
    messages.cannotConvert(position, types.describe(given), types.describe(type));
    return build.error();
  }

  private boolean isIntrinsicallyAlike(@DtypeId int one, @DtypeId int other) {
    return (types.isLogical(one) && types.isLogical(other))
        || (types.isCharacter(one) && types.isCharacter(other));
  }

  @AstId
  int asInteger(@AstId int value, @Position int position) {
    int type = ast.type(value);
    if (type == types.typeless) {
      return typed(value, integerFor(value), position);
    }
    if (types.isLogical(type)) {
      noteMixing(position);
      return build.convert(value, types.integer(types.kind(type)));
    }
    return types.isInteger(type) ? value : exprs.wrongType(value, "an integer", position);
  }

  @AstId
  int asLogical(@AstId int value, @Position int position) {
    int type = ast.type(value);
    if (types.isInteger(type)) {
      noteMixing(position);
      return build.convert(value, types.logical(Math.min(types.kind(type), Long.BYTES)));
    }
    return types.isLogical(type) ? value : exprs.wrongType(value, "logical", position);
  }

  private void noteMixing(@Position int position) {
    comp.messages.nonstandard(position, "mixing integer and logical values");
  }

  /** Types a typeless value that has no context. */
  @AstId
  int standalone(@AstId int value, @Position int position) {
    if (ast.type(value) != types.typeless) {
      return value;
    }
    return typed(value, isHollerith(value) ? types.character(1, 1) : integerFor(value), position);
  }

  /** The narrowest integer type, from the default one up, that holds a typeless value. */
  private @DtypeId int integerFor(@AstId int value) {
    int constant = ast.alias(value);
    boolean wide =
        consts.is(constant, ConstKind.BOZ)
            ? consts.bozLow(constant) >>> Integer.SIZE != 0
            : isHollerith(value) && consts.bytesBytes(constant).length() > Integer.BYTES;
    return wide ? types.integer(Long.BYTES) : types.defaultInteger;
  }

  /** Gives a type to a BOZ or Hollerith constant. As a string, a Hollerith keeps its length. */
  @AstId
  int typed(@AstId int value, @DtypeId int type, @Position int position) {
    if (exprs.pointers.isNull(value)) {
      messages.misplacedNull(position);
      return build.error();
    }
    int constant = ast.alias(value);
    int result = NONE;
    if (types.isCharacter(type) && isHollerith(value)) {
      result = exprs.values.string(consts.bytesBytes(constant), types.kind(type));
    } else if (types.fitsRegister(type)
        || (types.isCharacter(type) && !types.hasVariableLength(type))) {
      result = exprs.values.typed(constant, type);
      if (consts.is(constant, ConstKind.BOZ)
          && new ScalarConstants(comp).unsigned(constant).bitLength()
              > Byte.SIZE * comp.layout.elementBytes(type)) {
        messages.bozTruncated(position, types.describe(type));
      }
    }
    if (result == NONE) {
      messages.cannotConvert(position, "a typeless constant", types.describe(type));
      return build.error();
    }
    return build.constant(result);
  }

  /**
   * A Hollerith constant as an array of numbers, filled up with blanks to a multiple of 8 bytes.
   */
  @AstId
  int hollerithArray(@AstId int value, @DtypeId int type) {
    String text = consts.bytesBytes(ast.alias(value));
    int width = (int) comp.layout.elementBytes(type);
    int length = (int) Layout.roundUp(Math.max(1, text.length()), Math.max(width, Long.BYTES));
    String padded = text + " ".repeat(length - text.length());
    ConstList elements = new ConstList();
    for (int start = 0; start < length; start += width) {
      int piece = exprs.values.hollerith(padded.substring(start, start + width));
      elements.add(exprs.values.typed(piece, type));
    }
    return build.constant(
        consts.newArray(type, comp.shapes.ofConstantExtents(elements.size()), elements.toArray()));
  }

  boolean isHollerith(@AstId int value) {
    return ast.type(value) == types.typeless && consts.is(ast.alias(value), ConstKind.BYTES);
  }

  /** Whether a value is a scalar constant of default character kind. */
  boolean isString(@AstId int value) {
    return consts.is(ast.alias(value), ConstKind.CHARACTER) && types.kind(ast.type(value)) == 1;
  }

  @AstId
  int asHollerith(@AstId int string) {
    return build.constant(exprs.values.hollerith(consts.characterBytes(ast.alias(string))));
  }
}
