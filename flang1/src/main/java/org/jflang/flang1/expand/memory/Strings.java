package org.jflang.flang1.expand.memory;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.LengthRule;
import org.jflang.shared.runtime.RuntimeEntry;

/** The characters and lengths of strings that lie in memory. */
public final class Strings extends AbstractExpander {
  private final ArrayValues values;
  private final Descriptors descriptors;

  public Strings(ProcedureContext context, ArrayValues values, Descriptors descriptors) {
    super(context);
    this.values = values;
    this.descriptors = descriptors;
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
    View place = values.pin(target);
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
    Slot slot = slotOf(variable);
    emit.ifThen(
        syms.has(slot.object(), SymFlag.OPTIONAL)
            ? ops.notNull(slot.address())
            : build.logical(true),
        () -> {
          View wanted = View.scalar(ast.type(variable), build.nullAddress, length, Origin.PRIVATE);
          emit.runtime(
              RuntimeEntry.FIT_STRING,
              slot.address(),
              descriptors.typeCode(wanted.type()),
              values.bytes(wanted),
              build.index(lengthRule().code()));
        });
  }
}
