package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.AllocationError;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Reports the failures of ALLOCATE and DEALLOCATE through STAT= and ERRMSG=, or ends the program.
 */
public final class AllocationOutcomes extends AbstractExpander {
  private final RuntimeChecks checks;
  private final Strings strings;
  private final CoarrayStorage coarrays;

  public AllocationOutcomes(
      ProcedureContext context, RuntimeChecks checks, Strings strings, CoarrayStorage coarrays) {
    super(context);
    this.checks = checks;
    this.strings = strings;
    this.coarrays = coarrays;
  }

  Outcome start(@AstId int stat, @AstId int message) {
    return new Outcome(stat, message);
  }

  /** Where the failures of one statement go. */
  final class Outcome {
    private final @AstId int stat;
    private final @AstId int message;
    private final @AstId int status;

    Outcome(@AstId int stat, @AstId int message) {
      this.stat = stat;
      this.message = message;
      status = stat == NONE ? NONE : emit.variableHolding("status", build.zero);
    }

    void fail(AllocationError error, @AstId int object) {
      int code = build.index(error.code());
      int name = checks.nameOf(object);
      if (stat == NONE) {
        emit.runtime(RuntimeEntry.FAIL_ALLOCATION, code, name, emit.file(), emit.line());
        return;
      }
      emit.assign(status, code);
      if (strings.mayGrow(message)) {
        strings.grow(
            message,
            emit.runtime(
                RuntimeEntry.ALLOCATION_MESSAGE, code, name, build.nullAddress, build.zero));
      }
      if (message != NONE) {
        View text = view(message);
        emit.runtime(RuntimeEntry.ALLOCATION_MESSAGE, code, name, text.address(), text.length());
      }
    }

    /** What the synchronization for a coarray has given. */
    void note(@AstId int imageStatus) {
      emit.ifThen(
          coarrays.isFailure(imageStatus),
          () -> {
            coarrays.report(imageStatus, stat, message);
            if (stat != NONE) {
              emit.assign(status, imageStatus);
            }
          });
    }

    void finish() {
      if (stat != NONE) {
        emit.assign(scalar(stat), status);
      }
    }
  }
}
