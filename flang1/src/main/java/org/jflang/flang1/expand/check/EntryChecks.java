package org.jflang.flang1.expand.check;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.abi.CallSignatures;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.StorageObjects;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.options.Check;
import org.jflang.shared.runtime.RuntimeEntry;

/** The callee's side of {@link CallChecks}. An internal procedure has no address to answer to. */
final class EntryChecks extends AbstractExpander {
  private final ArrayValues values;
  private final Variables variables;
  private final StorageObjects objects;
  private final CallMailbox mailbox;

  /** The call that the entry being expanded has answered; NONE if it compares nothing. */
  private @AstId int call = NONE;

  EntryChecks(ProcedureContext context, ArrayValues values, Variables variables) {
    super(context);
    this.values = values;
    this.variables = variables;
    objects = new StorageObjects(comp);
    mailbox = new CallMailbox(context);
  }

  /** Whether a dummy or result declares how much storage it is given. */
  static boolean hasOwnSize(Compilation comp, @SymId int dummy) {
    ArrayForm form = comp.syms.form(dummy);
    return comp.symbols.is(dummy, SymKind.VARIABLE)
        && comp.layout.representation(dummy) == Representation.DIRECT
        && !comp.syms.has(dummy, SymFlag.VALUE)
        && !comp.types.hasLengths(comp.syms.type(dummy))
        && (form == ArrayForm.EXPLICIT
            || (form == ArrayForm.SCALAR
                && comp.types.hasLengthForm(comp.syms.type(dummy), LengthForm.EXPLICIT)));
  }

  void answer(@SymId int procedure) {
    call = NONE;
    if (comp.symbols.is(procedure, SymKind.PROGRAM)) {
      if (comp.options.has(Check.UNDEFINED)) {
        emit.runtime(RuntimeEntry.MARKS_START);
      }
    } else if (objects.isInternal(procedure)
        || syms.has(procedure, SymFact.REGION)
        || syms.has(procedure, SymFact.START_UP)) {
      mailbox.discardUnanswered();
    } else {
      // Through C, arguments may be declared in other ways.
      if (comp.options.has(Check.CALLS) && !syms.has(procedure, SymFlag.BIND_C)) {
        call = emit.variableHolding("call", build.nullAddress);
      }
      emit.ifElse(
          ops.equal(mailbox.callee(), ops.addressOf(procedure)),
          () -> takeWord(procedure),
          mailbox::discardUnanswered);
    }
  }

  private void takeWord(@SymId int procedure) {
    emit.assign(mailbox.callee(), build.nullAddress);
    if (!comp.options.has(Check.UNDEFINED)) {
      emit.runtime(RuntimeEntry.MARKS_MIXED);
    }
    if (call != NONE) {
      emit.assign(call, mailbox.call());
      int signature = ops.text(new CallSignatures(comp).ofProcedure(procedure));
      emit.ifThen(
          ops.notNull(call),
          () ->
              emit.runtime(
                  RuntimeEntry.CALL_COMPARE, call, ops.text(syms.name(procedure)), signature));
    }
  }

  void measure(@SymId int procedure) {
    SymList objectsByPosition = new SymList();
    objectsByPosition.add(syms.result(procedure));
    objectsByPosition.addAll(syms.members(procedure));
    for (int position = 0; position < objectsByPosition.size() && call != NONE; position++) {
      int dummy = objectsByPosition.get(position);
      if (hasOwnSize(comp, dummy)) {
        measure(procedure, dummy, position);
      }
    }
  }

  private void measure(@SymId int procedure, @SymId int dummy, int position) {
    emit.ifThen(
        ops.notNull(call),
        () -> {
          int wanted = emit.save(values.bytes(variables.view(variables.slot(dummy))));
          int given = mailbox.bytesOf(call, position);
          emit.ifThen(
              ops.and(ops.less(build.index(-1), given), ops.less(given, wanted)),
              () ->
                  emit.runtime(
                      RuntimeEntry.FAIL_ARGUMENT_SIZE,
                      call,
                      build.index(position),
                      wanted,
                      ops.text(syms.name(procedure)),
                      ops.text(syms.name(dummy))));
        });
  }
}
