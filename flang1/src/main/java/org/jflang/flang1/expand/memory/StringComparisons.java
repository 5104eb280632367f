package org.jflang.flang1.expand.memory;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmUnary;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Relational operations on strings. Most tests for equality, and those of short ones, need make no
 * call.
 */
final class StringComparisons extends AbstractExpander {
  private static final int MOST_INLINE_BYTES = 32;

  private final ArrayValues values;
  private final Strings strings;
  private final Temporaries temporaries;

  StringComparisons(
      ProcedureContext context, ArrayValues values, Strings strings, Temporaries temporaries) {
    super(context);
    this.values = values;
    this.strings = strings;
    this.temporaries = temporaries;
  }

  @AstId
  int compare(Operator operator, View left, View right) {
    int order;
    if (left.length() == build.one && right.length() == build.one) {
      order = ops.minus(firstCode(left), firstCode(right));
    } else if (types.kind(left.type()) == 1
        && (operator == Operator.EQ || operator == Operator.NE)
        && applies(Optimization.INLINE_STRING_COMPARISON)) {
      order = difference(values.pin(left), values.pin(right));
    } else if (types.kind(left.type()) == 1
        && isShort(left)
        && left.length() == right.length()
        && applies(Optimization.INLINE_STRING_COMPARISON)) {
      order = orderOfShort(values.pin(left), values.pin(right));
    } else {
      order = order(left, right);
    }
    return ops.binary(operator, order, build.integer(ast.type(order), 0));
  }

  private @AstId int order(View left, View right) {
    return emit.runtime(
        RuntimeEntry.STRING_COMPARE,
        left.address(),
        left.length(),
        right.address(),
        right.length(),
        build.index(types.kind(left.type())));
  }

  private @AstId int firstCode(View string) {
    return ops.machine(
        types.integer(8), IlmConversion.UNSIGNED, strings.characterAt(string, build.zero));
  }

  /** An integer that is 0 if the strings are equal. */
  private @AstId int difference(View left, View right) {
    int difference = emit.variableHolding("difference", build.integer(types.integer(8), 0));
    if (isShort(left) && isShort(right)) {
      long leftLength = comp.constants.longOf(left.length());
      long rightLength = comp.constants.longOf(right.length());
      long common = Math.min(leftLength, rightLength);
      addDifferences(difference, left, right, 0, common);
      addDifferences(
          difference,
          leftLength > common ? left : right,
          null,
          common,
          Math.max(leftLength, rightLength));
      return difference;
    }
    emit.ifThen(
        ops.and(ops.less(build.zero, left.length()), ops.less(build.zero, right.length())),
        () -> emit.assign(difference, ops.minus(firstCode(left), firstCode(right))));
    emit.ifThen(
        ops.equal(difference, build.integer(types.integer(8), 0)),
        () -> emit.assign(difference, order(left, right)));
    return difference;
  }

  /** The lowest byte in which the first unequal words differ decides. */
  private @AstId int orderOfShort(View left, View right) {
    int type = types.integer(8);
    long length = comp.constants.longOf(left.length());
    int size = (int) Math.min(Long.BYTES, Long.highestOneBit(length));
    int one = build.integer(type, 0);
    int other = one;
    for (long end = length; end > 0; end -= size) {
      int mine = emit.save(word(left, Math.max(end - size, 0), size));
      int theirs = emit.save(word(right, Math.max(end - size, 0), size));
      int isSame = ops.equal(mine, theirs);
      one = emit.save(ops.select(isSame, one, mine));
      other = emit.save(ops.select(isSame, other, theirs));
    }
    int bit = ops.machine(type, IlmUnary.TRAILING_ZEROS, ops.machine(IlmBinary.XOR, one, other));
    int shift =
        emit.save(ops.machine(IlmBinary.AND, bit, build.integer(type, Long.SIZE - Byte.SIZE)));
    return ops.minus(byteAt(one, shift), byteAt(other, shift));
  }

  private @AstId int byteAt(@AstId int word, @AstId int shift) {
    return ops.machine(
        IlmBinary.AND,
        ops.machine(IlmBinary.SHIFT_RIGHT, word, shift),
        build.integer(ast.type(word), 0xFF));
  }

  private boolean isShort(View string) {
    return comp.constants.isInteger(string.length())
        && comp.constants.longOf(string.length()) <= MOST_INLINE_BYTES;
  }

  /** Compares a word at a time; with {@code other} null, against blanks. */
  private void addDifferences(@AstId int difference, View one, View other, long start, long end) {
    int size = (int) Math.min(Long.BYTES, Long.highestOneBit(end - start));
    for (long next = start; next < end; next += size) {
      long at = Math.min(next, end - size);
      long blanks = 0x2020202020202020L >>> (Byte.SIZE * (Long.BYTES - size));
      int wanted = other == null ? build.integer(types.integer(8), blanks) : word(other, at, size);
      int unlike = ops.machine(IlmBinary.XOR, word(one, at, size), wanted);
      emit.assign(difference, ops.machine(IlmBinary.OR, difference, unlike));
    }
  }

  /** It goes through a copy, since a string has no alignment. */
  private @AstId int word(View string, long at, int size) {
    View word = temporaries.raw(types.integer(size), NONE, NONE);
    emit.copyBytes(
        word.address(), ops.offset(string.address(), build.index(at)), build.index(size), false);
    return size == Long.BYTES
        ? load(word)
        : ops.machine(types.integer(8), IlmConversion.UNSIGNED, load(word));
  }
}
