package org.jflang.flang1.expand.check;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.CallLayout;
import org.jflang.shared.runtime.MailboxLayout;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * The thread-local variable in which a checked caller leaves word for its callee. Every checked
 * file defines it.
 */
final class CallMailbox {
  private final Compilation comp;
  private final Ops ops;
  private final Emitter emit;
  private @SymId int variable = NONE;

  CallMailbox(ProcedureContext context) {
    comp = context.comp();
    ops = context.ops();
    emit = context.emit();
  }

  /** The address of the procedure that is expected to answer; null if there is none. */
  @AstId
  int callee() {
    return field(MailboxLayout.CALLEE);
  }

  /** The address of its Call; null if there is nothing to compare. */
  @AstId
  int call() {
    return field(MailboxLayout.CALL);
  }

  /** Word that is still here has gone to unchecked code. */
  void discardUnanswered() {
    emit.ifThen(
        ops.notNull(callee()),
        () -> {
          emit.assign(callee(), comp.build.nullAddress);
          emit.runtime(RuntimeEntry.MARKS_MIXED);
        });
  }

  private @AstId int field(MailboxLayout field) {
    int pointerBytes = comp.options.target().pointerBytes();
    if (variable == NONE) {
      Sym syms = comp.syms;
      variable = comp.symbols.create("mailbox", SymKind.VARIABLE, NONE, NONE);
      syms.setType(variable, comp.types.address);
      syms.setForm(variable, ArrayForm.EXPLICIT);
      syms.setShape(
          variable, comp.shapes.ofConstantExtents(MailboxLayout.size(pointerBytes) / pointerBytes));
      syms.setLinkName(variable, "_jf_mailbox");
      comp.placements.setTable(variable, true);
      syms.set(variable, SymFlag.THREADPRIVATE);
    }
    return ops.memory(
        comp.types.address,
        ops.offset(ops.addressOf(variable), comp.build.index(field.offset(pointerBytes))),
        Origin.PRIVATE);
  }

  /** Where a Call says how much storage an argument has. */
  @AstId
  int bytesOf(@AstId int call, int position) {
    int pointerBytes = comp.options.target().pointerBytes();
    int offset = comp.build.index(CallLayout.size(pointerBytes) + (long) position * pointerBytes);
    return ops.memory(comp.types.index, ops.offset(call, offset), Origin.PRIVATE);
  }
}
