package org.jflang.flang1.expand.check;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Map;
import org.jflang.flang1.abi.CallSignatures;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.DesignatorPath;
import org.jflang.flang1.tables.StorageObjects;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Check;
import org.jflang.shared.runtime.CallLayout;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * The caller's side of {@code -fcheck=calls}. {@code -fcheck=undefined} needs it too, to learn
 * whether unchecked code runs.
 */
public final class CallChecks extends AbstractExpander {
  private final ArrayValues values;
  private final StorageObjects objects;
  private final CallMailbox mailbox;

  public CallChecks(ProcedureContext context, ArrayValues values) {
    super(context);
    this.values = values;
    objects = new StorageObjects(comp);
    mailbox = new CallMailbox(context);
  }

  /**
   * Announces a call, and has it made.
   *
   * @param data the data that is passed, by its position; 0 is the result
   */
  public void around(
      @AstId int call, @AstId int callee, Map<Integer, Value> data, Runnable invocation) {
    if (!(comp.options.has(Check.CALLS) || comp.options.has(Check.UNDEFINED))
        || needsNoWord(call)) {
      invocation.run();
      return;
    }
    if (syms.has(comp.symbols.calleeOf(call), SymFlag.POINTER)) {
      String name = DesignatorPath.of(comp, ast.callCallee(call));
      emit.ifThen(
          ops.isNull(callee),
          () ->
              emit.runtime(
                  RuntimeEntry.FAIL_DISASSOCIATED, ops.text(name), emit.file(), emit.line()));
    }
    int record =
        comp.options.has(Check.CALLS) && isWorthComparing(call)
            ? record(call, data)
            : build.nullAddress;
    emit.assign(mailbox.callee(), callee);
    emit.assign(mailbox.call(), record);
    invocation.run();
    mailbox.discardUnanswered();
  }

  /** Writes a Call, and gives its address. */
  private @AstId int record(@AstId int call, Map<Integer, Value> data) {
    @AstId int[] actuals = comp.symbols.actuals(call);
    int pointerBytes = comp.options.target().pointerBytes();
    int record =
        ops.addressOf(
            scratch.inFrame(
                types.index, CallLayout.size(pointerBytes) / pointerBytes + actuals.length + 1L));
    emit.assign(
        field(record, CallLayout.SIGNATURE), ops.text(new CallSignatures(comp).ofCall(call)));
    emit.assign(field(record, CallLayout.FILE), emit.file());
    emit.assign(field(record, CallLayout.LINE), emit.line());
    for (int position = 0; position <= actuals.length; position++) {
      Value value = data.get(position);
      int actual = position == 0 ? NONE : actuals[position - 1];
      emit.assign(
          mailbox.bytesOf(record, position),
          value == null ? build.index(-1) : available(actual, value));
    }
    return record;
  }

  /** The compiler has compared all but sizes with a module's procedure or a binding. */
  private boolean isWorthComparing(@AstId int call) {
    int callee = comp.symbols.calleeOf(call);
    int described = comp.symbols.calleeInterface(call);
    boolean isKnown =
        comp.symbols.is(callee, SymKind.BINDING)
            || (objects.isCode(callee) && objects.host(callee) != NONE);
    boolean hasSizes = false;
    for (int dummy : syms.members(described)) {
      hasSizes |= EntryChecks.hasOwnSize(comp, dummy);
    }
    return (hasSizes || !isKnown)
        && !syms.has(described, SymFlag.BIND_C)
        && !objects.isInternal(callee);
  }

  /** Whether the callee is known to be checked, and there is nothing to compare. */
  private boolean needsNoWord(@AstId int call) {
    int callee = comp.symbols.calleeOf(call);
    boolean isHere = objects.isCode(callee) && syms.first(callee) != NONE;
    return (isHere || !comp.options.has(Check.UNDEFINED))
        && !syms.has(callee, SymFlag.POINTER)
        && !(comp.options.has(Check.CALLS) && isWorthComparing(call));
  }

  private @AstId int field(@AstId int frame, CallLayout field) {
    return ops.memory(
        emit.typeOf(field.type()),
        ops.offset(frame, build.index(field.offset(comp.options.target().pointerBytes()))),
        Origin.PRIVATE);
  }

  /** An element stands for the rest of its array. */
  private @AstId int available(@AstId int actual, Value value) {
    int unknown = build.index(-1);
    int element = ast.is(actual, AstKind.SUBSTRING) ? ast.substringParent(actual) : actual;
    if (types.isPolymorphic(value.type())
        || !(types.isCharacter(value.type()) || comp.layout.elementBytes(value.type()) > 0)
        || comp.consts.is(ast.alias(actual), ConstKind.BYTES)) {
      return unknown;
    }
    if (!value.isScalar() || !ast.is(element, AstKind.SUBSCRIPT)) {
      boolean isAssumed = syms.form(comp.symbols.whole(actual)) == ArrayForm.ASSUMED_SIZE;
      int hasData =
          syms.has(comp.symbols.whole(actual), SymFlag.ALLOCATABLE) && value instanceof View data
              ? ops.notNull(data.address())
              : build.logical(true);
      return isAssumed ? unknown : ops.select(hasData, values.bytes(value), unknown);
    }
    int array = ast.subscriptArray(element);
    if (ast.alias(array) != NONE
        || ast.has(array, AstFlag.CALLS)
        || comp.symbols.isCoindexed(array)
        || syms.form(comp.symbols.whole(array)) == ArrayForm.ASSUMED_SIZE
        || !(value instanceof View first
            && described(array) instanceof View whole
            && whole.contiguous())) {
      return unknown;
    }
    int before =
        ops.minus(
            ops.convert(first.address(), types.index), ops.convert(whole.address(), types.index));
    return ops.minus(values.bytes(whole), before);
  }
}
