package org.jflang.flang1.expand.check;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.abi.Marks;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Check;
import org.jflang.shared.runtime.RuntimeEntry;

/** The code that finds pointers which are undefined, or whose targets have gone. */
public final class PointerChecks extends AbstractExpander {
  private final RuntimeChecks checks;
  private final ArrayValues values;

  public PointerChecks(ProcedureContext context, RuntimeChecks checks, ArrayValues values) {
    super(context);
    this.checks = checks;
    this.values = values;
  }

  /** The mark of a pointer; NONE where any address might be a target's. */
  static @AstId int undefinedAddress(Compilation comp, Ops ops) {
    return comp.options.target().pointerBytes() < Long.BYTES
        ? NONE
        : ops.convert(comp.build.index(Marks.BITS), comp.types.address);
  }

  /** A designator's last part is used, and has led to this data. */
  public void use(@AstId int designator, View data) {
    if (!syms.has(comp.symbols.whole(designator), SymFlag.POINTER)) {
      return;
    }
    if (comp.options.has(Check.UNDEFINED) && undefinedAddress(comp, ops) != NONE) {
      emit.ifThen(
          ops.equal(data.address(), undefinedAddress(comp, ops)),
          () ->
              emit.runtime(
                  RuntimeEntry.FAIL_UNDEFINED_POINTER,
                  checks.nameOf(designator),
                  emit.file(),
                  emit.line()));
    }
    if (comp.options.has(Check.DANGLING)) {
      // A target of no size may lie just past its object, and so in another.
      emit.ifThen(
          ops.less(build.zero, values.bytes(data)),
          () ->
              emit.runtime(
                  RuntimeEntry.TARGET_CHECK,
                  data.address(),
                  checks.nameOf(designator),
                  emit.file(),
                  emit.line()));
    }
  }

  /** A pointer is given this target. */
  public static void watch(Compilation comp, Emitter emit, View target) {
    if (comp.options.has(Check.DANGLING)) {
      emit.runtime(RuntimeEntry.TARGET_WATCH, target.address());
    }
  }
}
