package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.Switch;
import org.jflang.shared.options.Trap;
import org.jflang.shared.runtime.ProgramOption;
import org.jflang.shared.runtime.RuntimeEntry;

/** The start and end of a procedure or main program. */
public final class ExpandEntry extends AbstractExpander {
  private final RuntimeChecks checks;
  private @AstId int active = NONE;

  public ExpandEntry(ProcedureContext context, RuntimeChecks checks) {
    super(context);
    this.checks = checks;
  }

  public void entry(@AstId int node) {
    emit.add(node);
    int procedure = ast.entryProcedure(node);
    if (procedure == emit.procedure()) {
      cleanups.openConstruct(NONE);
      active = checks.activityFlag(procedure);
    }
    if (active != NONE) {
      emit.ifThen(
          active,
          () ->
              emit.fail(
                  syms.name(procedure)
                      + " is called again before it returns, but is not RECURSIVE"));
      emit.assign(active, build.logical(true));
    }
    if (comp.symbols.is(procedure, SymKind.PROGRAM)) {
      emit.runtime(RuntimeEntry.PROGRAM_START, build.index(programOptions()));
    }
  }

  private int programOptions() {
    int bits = comp.options.has(Switch.STOP_MESSAGE) ? ProgramOption.STOP_MESSAGE.code() : 0;
    bits |=
        comp.options.personality() == Personality.CLASSIC
            ? ProgramOption.CLASSIC_EDITING.code()
            : 0;
    bits |= comp.options.has(Switch.SHORT_INFINITY) ? ProgramOption.SHORT_INFINITY.code() : 0;
    bits |= comp.options.has(Switch.CLASSIC_ERROR_STATUS) ? 0 : ProgramOption.ERROR_STATUS_2.code();
    bits |= comp.options.has(Switch.TRUE_IS_MINUS_ONE) ? ProgramOption.ODD_IS_TRUE.code() : 0;
    bits |=
        comp.options.has(Switch.DENORMALS_ARE_ZERO) ? ProgramOption.DENORMALS_ARE_ZERO.code() : 0;
    bits |= comp.options.has(Switch.FLUSH_TO_ZERO) ? ProgramOption.FLUSH_TO_ZERO.code() : 0;
    bits |= comp.options.has(Switch.BACKTRACE) ? ProgramOption.BACKTRACE.code() : 0;
    for (Trap trap : comp.options.traps()) {
      bits |= ProgramOption.valueOf("TRAP_" + trap).code();
    }
    if (comp.options.exceptionSummary().isPresent()) {
      bits |= ProgramOption.CHOSEN_SUMMARY.code();
      for (Trap raised : comp.options.exceptionSummary().get()) {
        // IEEE has no flag for a denormal operand.
        bits |= raised == Trap.DENORMAL ? 0 : ProgramOption.valueOf("SUMMARY_" + raised).code();
      }
    }
    return bits
        | switch (comp.options.byteOrder()) {
          case NATIVE -> 0;
          case SWAP -> ProgramOption.SWAPPED_IO.code();
          case BIG_ENDIAN -> ProgramOption.BIG_ENDIAN_IO.code();
          case LITTLE_ENDIAN -> ProgramOption.LITTLE_ENDIAN_IO.code();
        };
  }

  public void end(@AstId int node) {
    cleanups.closeConstruct();
    if (active != NONE) {
      emit.assign(active, build.logical(false));
    }
    emit.add(node);
  }
}
