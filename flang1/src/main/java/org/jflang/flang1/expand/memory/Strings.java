package org.jflang.flang1.expand.memory;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.LengthRule;
import org.jflang.shared.runtime.RuntimeEntry;

/** Character assignment, comparison and concatenation. */
public final class Strings extends AbstractExpander {
  public Strings(Expansion expansion) {
    super(expansion);
  }

  /** The code of one character, as an integer of the string's kind; it may be assigned. */
  public @AstId int characterAt(View string, @AstId int index) {
    int kind = types.kind(string.type());
    return ops.memory(
        types.integer(kind),
        ops.offset(string.address(), ops.timesConstant(index, kind)),
        string.origin());
  }

  /** Assigns one scalar to another, cutting or padding it. The two may overlap. */
  public void assign(View target, View source) {
    if (target.length() == build.one && source.length() == build.one) {
      emit.assign(characterAt(target, build.zero), characterAt(source, build.zero));
      return;
    }
    View place = expansion.values.pin(target);
    int copied = emit.save(ops.min(target.length(), source.length()));
    emit.copyBytes(
        place.address(),
        source.address(),
        ops.timesConstant(copied, types.kind(target.type())),
        true);
    padFrom(place, copied);
  }

  /** Fills a string with blanks after its first so many characters. */
  public void padFrom(View string, @AstId int kept) {
    int blanks = ops.minus(string.length(), kept);
    if (types.kind(string.type()) == 1) {
      emit.fillBytes(ops.offset(string.address(), kept), ' ', blanks);
    } else {
      int blank = build.index(Types.blank(types.kind(string.type())));
      emit.loop(blanks, index -> emit.assign(characterAt(string, ops.plus(kept, index)), blank));
    }
  }

  public @AstId int trimmedLength(View string) {
    int kind = build.index(types.kind(string.type()));
    return emit.runtime(
        RuntimeEntry.STRING_TRIMMED_LENGTH, string.address(), string.length(), kind);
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
    View string = expansion.values.pin((View) unpadded(argument(trim, 0)));
    return View.scalar(ast.type(trim), string.address(), trimmedLength(string), string.origin());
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
    View string = expansion.values.pin((View) unpadded(argument(expr, 0)));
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
    return new StringComparisons(expansion).compare(operator, left, right);
  }

  /** The operands of a chain of concatenations, from the left. */
  @AstId
  public int[] operandsOf(@AstId int chain) {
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

  @AstId
  public int totalLength(Value[] pieces) {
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
    return expansion.values.elemental(
        type,
        length,
        scalars -> {
          View joined = expansion.temporaries.allocate(type, length, NONE);
          copyPieces(joined.address(), scalars);
          return joined;
        },
        pieces);
  }

  public void copyPieces(@AstId int address, Value[] pieces) {
    int end = address;
    for (Value piece : pieces) {
      int bytes = expansion.values.elementBytes(piece);
      int start = emit.save(end);
      emit.copyBytes(start, ((View) piece).address(), bytes, false);
      end = ops.offset(start, bytes);
    }
  }

  public View convertKind(View source, @DtypeId int type) {
    View from = expansion.values.pin(source);
    View converted = expansion.temporaries.allocate(type, source.length(), NONE);
    emit.loop(
        source.length(),
        index ->
            emit.assign(
                characterAt(converted, index),
                ops.machine(types.integer(8), IlmConversion.UNSIGNED, characterAt(from, index))));
    return converted;
  }

  /** Whether a variable that receives a message or other text takes the length of that text. */
  public boolean mayGrow(@AstId int variable) {
    return comp.symbols.isDeferredString(variable);
  }

  /** Whether such a variable changes a length that it already has. */
  public LengthRule lengthRule() {
    if (comp.options.has(Switch.ALWAYS_FIT_STRINGS)) {
      return LengthRule.ALWAYS;
    }
    return comp.options.has(Switch.NEVER_FIT_STRINGS) ? LengthRule.NEVER : LengthRule.UNLESS_PADDED;
  }

  /** Fits such a variable to a length, with no value. Any other, and NONE, stay as they are. */
  public void grow(@AstId int variable, @AstId int length) {
    if (!mayGrow(variable)) {
      return;
    }
    Slot slot = expansion.designators.slot(variable);
    emit.ifThen(
        syms.has(slot.object(), SymFlag.OPTIONAL)
            ? ops.notNull(slot.address())
            : build.logical(true),
        () -> {
          View wanted = View.scalar(ast.type(variable), build.nullAddress, length, Origin.PRIVATE);
          emit.runtime(
              RuntimeEntry.FIT_STRING,
              slot.address(),
              expansion.descriptors.typeCode(wanted.type()),
              expansion.values.bytes(wanted),
              build.index(lengthRule().code()));
        });
  }
}
