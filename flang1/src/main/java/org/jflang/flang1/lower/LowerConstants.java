package org.jflang.flang1.lower;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.ilm.IlmType;

/** Constants as ILM values. */
final class LowerConstants {
  private final Frame frame;
  private final Signatures signatures;
  private final Globals globals;
  private final IlmBuilder code;
  private final Compilation comp;
  private final Const consts;

  LowerConstants(Frame frame, Signatures signatures, Globals globals) {
    this.signatures = signatures;
    this.globals = globals;
    this.frame = frame;
    code = frame.code;
    comp = frame.module.comp;
    consts = comp.consts;
  }

  /** A scalar; a structure is given by its address. */
  @IlmId
  int value(@ConstId int value, @DtypeId int dtype) {
    IlmType type = signatures.stored(dtype);
    return switch (consts.kind(value)) {
      case INTEGER ->
          type == IlmType.I128
              ? code.constant(type, consts.integerLow(value), consts.integerHigh(value))
              : code.integer(type, consts.integerLow(value));
      case REAL -> code.constant(type, consts.realLow(value), consts.realHigh(value));
      case COMPLEX ->
          code.complex(part(consts.complexReal(value)), part(consts.complexImaginary(value)));
      case LOGICAL -> code.truth(consts.logicalTruth(value));
      case NULL -> code.zero(IlmType.PTR);
      case ADDRESS ->
          code.offset(frame.address(consts.addressTarget(value)), consts.addressOffset(value));
      case CHARACTER, BOZ, BYTES, ARRAY, STRUCTURE, DESCRIPTOR ->
          type == IlmType.RECORD
              ? address(value)
              : code.load(type, address(value), Access.plain(1));
    };
  }

  @IlmId
  int address(@ConstId int value) {
    return code.staticAddress(globals.constant(value));
  }

  private @IlmId int part(@ConstId int real) {
    return value(real, consts.type(real));
  }
}
