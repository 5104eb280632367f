package org.jflang.flang2.target;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang2.target.ArgumentPassing.Piece;
import org.jflang.flang2.target.Shape.Scalar;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/** The System V convention of x86-64, which classifies an aggregate eight bytes at a time. */
final class X8664SystemV implements CallingConvention {
  private static final int INTEGER_REGISTERS = 6;
  private static final int VECTOR_REGISTERS = 8;
  private static final int EIGHTBYTE = 8;

  @Override
  public CallPlan plan(Shape result, List<Shape> arguments) {
    ArgumentPassing returned = result(result);
    int integers = INTEGER_REGISTERS - (returned instanceof ArgumentPassing.ByAddress ? 1 : 0);
    int vectors = VECTOR_REGISTERS;
    List<ArgumentPassing> passed = new ArrayList<>();
    for (Shape argument : arguments) {
      boolean inMemory = needsMemory(argument) || holdsX87(argument);
      List<Piece> pieces = inMemory ? List.of() : eightbytes(argument);
      int wantedIntegers = (int) pieces.stream().filter(X8664SystemV::isInteger).count();
      int wantedVectors = pieces.size() - wantedIntegers;
      boolean fits = !inMemory && wantedIntegers <= integers && wantedVectors <= vectors;
      if (fits) {
        integers -= wantedIntegers;
        vectors -= wantedVectors;
      }
      // LLVM 15 would split an i128 between the last register and the stack.
      if (!argument.isAggregate() && argument.type() != IlmType.I128) {
        passed.add(argument.extended(Integer.BYTES, true));
      } else if (fits) {
        passed.add(new ArgumentPassing.InPieces(pieces));
      } else {
        passed.add(new ArgumentPassing.OnStack(Math.max(EIGHTBYTE, argument.alignment())));
      }
    }
    return new CallPlan(returned, passed);
  }

  private static ArgumentPassing result(Shape result) {
    if (!result.isAggregate()) {
      return result.extended(Integer.BYTES, true);
    }
    if (result.type() == IlmType.C80 || (holdsX87(result) && result.scalars().size() == 1)) {
      return result.asScalars();
    }
    return needsMemory(result) || holdsX87(result)
        ? new ArgumentPassing.ByAddress()
        : new ArgumentPassing.InPieces(eightbytes(result));
  }

  private static boolean needsMemory(Shape shape) {
    return shape.bytes() > 2 * EIGHTBYTE
        || shape.scalars().stream().anyMatch(scalar -> scalar.offset() % scalar.bytes() != 0);
  }

  private static boolean holdsX87(Shape shape) {
    return shape.scalars().stream().anyMatch(scalar -> scalar.type() == IlmType.F80);
  }

  private static boolean isInteger(Piece piece) {
    return piece.type().startsWith("i");
  }

  /** One piece for each register. */
  private static List<Piece> eightbytes(Shape shape) {
    if (shape.isHomogeneous(1)) {
      return List.of(shape.scalars().get(0).piece());
    }
    List<Piece> pieces = new ArrayList<>();
    for (long start = 0; start < shape.bytes(); start += EIGHTBYTE) {
      long bytes = Math.min(EIGHTBYTE, shape.bytes() - start);
      boolean integer = false;
      boolean onlyFloats = true;
      for (Scalar scalar : shape.scalars()) {
        if (scalar.offset() < start + bytes && scalar.offset() + scalar.bytes() > start) {
          integer |= !IlmTypes.isReal(scalar.type());
          onlyFloats &= scalar.type() == IlmType.F32;
        }
      }
      String reals = onlyFloats ? "<2 x float>" : "double";
      if (bytes < EIGHTBYTE) {
        reals = bytes == Float.BYTES ? "float" : bytes == Short.BYTES ? "half" : "<3 x half>";
      }
      pieces.add(new Piece(integer ? "i" + bytes * Byte.SIZE : reals, start, bytes));
    }
    return pieces;
  }
}
