package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.fold.ConstantArrays;
import org.jflang.flang1.fold.ConstantEvaluator;
import org.jflang.flang1.fold.IntrinsicFolding;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicFolder;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;

/** Folds references to intrinsic functions. One that has no value, as SQRT(-1.0), gives NONE. */
final class FoldIntrinsics implements IntrinsicFolding {
  private final Compilation comp;
  private final ConstantArrays arrays;
  private final FoldNumeric numeric;
  private final FoldMathematical mathematical;
  private final FoldBits bits;
  private final FoldCharacters characters;
  private final FoldInquiries inquiries;
  private final FoldReductions reductions;
  private final FoldArrays transformations;

  FoldIntrinsics(Compilation comp) {
    this.comp = comp;
    arrays = new ConstantArrays(comp);
    numeric = new FoldNumeric(comp);
    mathematical = new FoldMathematical(comp);
    bits = new FoldBits(comp);
    characters = new FoldCharacters(comp);
    inquiries = new FoldInquiries(comp);
    reductions = new FoldReductions(comp);
    transformations = new FoldArrays(comp);
  }

  @Override
  public @ConstId int fold(@AstId int reference, ConstantEvaluator evaluation) {
    Intrinsic id = comp.ast.intrinsicId(reference);
    int type = comp.ast.type(reference);
    @AstId int[] arguments = comp.argt.arguments(comp.ast.intrinsicArguments(reference));
    IntrinsicFolder family = id.folder();
    if (family == IntrinsicFolder.TYPE_INQUIRIES) {
      return inquiries.ofType(id, type, comp.ast.type(arguments[0]));
    } else if (family == IntrinsicFolder.OBJECT_INQUIRIES) {
      return inquiries.ofObject(id, type, arguments, evaluation);
    }
    @ConstId int[] values = new @ConstId int[arguments.length];
    for (int i = 0; i < values.length; i++) {
      boolean isMold =
          id == Intrinsic.NULL
              || (i == 1 && (id == Intrinsic.TRANSFER || id == Intrinsic.OUT_OF_RANGE));
      if (arguments[i] != NONE && !isMold) {
        values[i] = evaluation.valueOf(arguments[i]);
        if (values[i] == NONE
            || comp.consts.is(values[i], ConstKind.NULL)
            || (id == Intrinsic.TRANSFER && comp.types.hasLengths(comp.ast.type(arguments[i])))) {
          return NONE;
        }
      }
    }
    if (id == Intrinsic.OUT_OF_RANGE) {
      int mold = comp.ast.type(arguments[1]);
      return arrays.map(type, one -> numeric.outOfRange(type, one[0], mold, one[2]), values);
    }
    return switch (family) {
      case NUMERIC -> arrays.map(type, one -> numeric.arithmetic(id, type, one), values);
      case MODEL -> arrays.map(type, one -> numeric.model(id, type, one), values);
      case MATHEMATICAL ->
          arrays.map(
              type,
              one ->
                  id == Intrinsic.SQRT || evaluation.affordsFunction()
                      ? mathematical.fold(id, one)
                      : NONE,
              values);
      case BITS -> arrays.map(type, one -> bits.fold(id, type, one), values);
      case CHARACTERS ->
          arrays.map(type, one -> characters.fold(id, type, one, evaluation.limit()), values);
      case ENUMERATIONS ->
          arrays.map(type, one -> EnumerationRows.fold(comp, id, type, one[0]), values);
      case KINDS -> inquiries.selectKind(id, type, values);
      case REDUCTIONS -> reductions.fold(id, type, values, evaluation.limit());
      case ARRAYS -> transformations.fold(reference, values, evaluation.limit());
      case TYPE_INQUIRIES, OBJECT_INQUIRIES, NONE -> NONE;
    };
  }
}
