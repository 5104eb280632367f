package org.jflang.flang1.lower;

import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;

/** Between truth values and the integers that LOGICAL storage holds. Both tests accept 1 and -1. */
final class Logicals {
  private final IlmBuilder code;
  private final Options options;

  Logicals(IlmBuilder code, Options options) {
    this.code = code;
    this.options = options;
  }

  /** Kind 1 is C_BOOL, which C reads. */
  static int trueValue(Options options, int kind) {
    return options.has(Switch.TRUE_IS_MINUS_ONE) && kind != 1 ? -1 : 1;
  }

  @IlmId
  int test(@IlmId int bits) {
    IlmType type = code.type(bits);
    int significant =
        options.has(Switch.TRUE_IS_MINUS_ONE)
            ? code.binary(IlmBinary.AND, bits, code.integer(type, 1))
            : bits;
    return code.compare(IlmCondition.NOT_EQUAL, significant, code.integer(type, 0));
  }

  /** The bits that a variable gets. */
  @IlmId
  int bits(@IlmId int truth, IlmType type) {
    return trueValue(options, IlmTypes.bits(type) / Byte.SIZE) == 1
        ? zeroOrOne(truth, type)
        : code.select(truth, code.integer(type, -1), code.integer(type, 0));
  }

  /** The bits that go to other compilers' code, which may misread -1. */
  @IlmId
  int zeroOrOne(@IlmId int truth, IlmType type) {
    return code.convert(IlmConversion.UNSIGNED, truth, type);
  }
}
