package org.jflang.flang1.expand.memory;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.RuntimeEntry;

/** Concatenation and comparison of strings, and operands of those that need no copy. */
public final class StringExpressions extends AbstractExpander {
  private final ArrayValues values;
  private final Strings strings;
  private final Temporaries temporaries;

  public StringExpressions(
      ProcedureContext context, ArrayValues values, Strings strings, Temporaries temporaries) {
    super(context);
    this.values = values;
    this.strings = strings;
    this.temporaries = temporaries;
  }

  private boolean isScalarReference(@AstId int expr, Intrinsic id) {
    return ast.is(expr, AstKind.INTRINSIC)
        && ast.intrinsicId(expr) == id
        && ast.alias(expr) == NONE
        && ast.shape(expr) == NONE;
  }

  public boolean isTrim(@AstId int expr) {
    return isScalarReference(expr, Intrinsic.TRIM);
  }

  /** Evaluates an operand that is only read, and at once, so that TRIM need not copy. */
  public Value borrowed(@AstId int expr) {
    return isTrim(expr) && applies(Optimization.TRIM_ELISION) ? trimmedPart(expr) : value(expr);
  }

  /** What a reference to TRIM keeps of its argument, where that lies. */
  public View trimmedPart(@AstId int trim) {
    View string = values.pin((View) unpadded(argument(trim, 0)));
    return View.scalar(
        ast.type(trim), string.address(), strings.trimmedLength(string), string.origin());
  }

  /** The same where trailing blanks do not matter, so that TRIM is nothing, and ADJUSTL no copy. */
  public Value unpadded(@AstId int expr) {
    if (!(isTrim(expr) || isScalarReference(expr, Intrinsic.ADJUSTL))
        || !applies(Optimization.TRIM_ELISION)) {
      return value(expr);
    }
    if (isTrim(expr)) {
      return unpadded(argument(expr, 0));
    }
    View string = values.pin((View) unpadded(argument(expr, 0)));
    int kind = types.kind(string.type());
    int blanks =
        emit.runtime(
            RuntimeEntry.STRING_LEADING_BLANKS,
            string.address(),
            string.length(),
            build.index(kind));
    return View.scalar(
        types.characterOfUnknownLength(kind),
        ops.offset(string.address(), ops.timesConstant(blanks, kind)),
        emit.save(ops.minus(string.length(), blanks)),
        string.origin());
  }

  /** A relational operation on two scalars. */
  public @AstId int compare(Operator operator, View left, View right) {
    return new StringComparisons(context, values, strings, temporaries)
        .compare(operator, left, right);
  }

  /** The operands of a chain of concatenations, from the left. */
  public @AstId int[] operandsOf(@AstId int chain) {
    AstList rightToLeft = new AstList();
    int rest = chain;
    while (ast.is(rest, AstKind.BINARY) && ast.alias(rest) == NONE) {
      rightToLeft.add(ast.binaryRight(rest));
      rest = ast.binaryLeft(rest);
    }
    AstList operands = new AstList();
    operands.add(rest);
    while (!rightToLeft.isEmpty()) {
      operands.add(rightToLeft.removeLast());
    }
    return operands.toArray();
  }

  public Value[] pieces(@AstId int[] operands) {
    Value[] pieces = new Value[operands.length];
    for (int i = 0; i < pieces.length; i++) {
      pieces[i] = borrowed(operands[i]);
    }
    return pieces;
  }

  public @AstId int totalLength(Value[] pieces) {
    int total = build.zero;
    for (Value piece : pieces) {
      total = emit.save(ops.plus(total, piece.length()));
    }
    return total;
  }

  /** Any number of operands make one temporary. */
  public Value concatenation(@DtypeId int type, @AstId int[] operands) {
    Value[] pieces = pieces(operands);
    if (pieces.length == 1) {
      return pieces[0];
    }
    int length = totalLength(pieces);
    return values.elemental(
        type,
        length,
        scalars -> {
          View joined = temporaries.allocate(type, length, NONE);
          copyPieces(joined.address(), scalars);
          return joined;
        },
        pieces);
  }

  public void copyPieces(@AstId int address, Value[] pieces) {
    int end = address;
    for (Value piece : pieces) {
      int bytes = values.elementBytes(piece);
      int start = emit.save(end);
      emit.copyBytes(start, ((View) piece).address(), bytes, false);
      end = ops.offset(start, bytes);
    }
  }

  public View convertKind(View source, @DtypeId int type) {
    View from = values.pin(source);
    View converted = temporaries.allocate(type, source.length(), NONE);
    emit.loop(
        source.length(),
        index ->
            emit.assign(
                strings.characterAt(converted, index),
                ops.machine(
                    types.integer(8), IlmConversion.UNSIGNED, strings.characterAt(from, index))));
    return converted;
  }
}
