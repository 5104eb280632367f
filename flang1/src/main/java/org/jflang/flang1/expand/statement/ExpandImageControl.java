package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.designator.CoindexedAccess;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;

/** Statements about images. Each is one call of the runtime, which gives its status. */
public final class ExpandImageControl extends AbstractExpander {
  private final ArrayValues values;
  private final Temporaries temporaries;
  private final ElementalOperations operations;
  private final CoarrayStorage coarrays;
  private final CoindexedAccess coindexed;

  public ExpandImageControl(
      ProcedureContext context,
      ArrayValues values,
      Temporaries temporaries,
      ElementalOperations operations,
      CoarrayStorage coarrays,
      CoindexedAccess coindexed) {
    super(context);
    this.values = values;
    this.temporaries = temporaries;
    this.operations = operations;
    this.coarrays = coarrays;
    this.coindexed = coindexed;
  }

  public void statement(@AstId int node) {
    @AstId int[] operands = comp.argt.arguments(ast.imageControlOperands(node));
    int status =
        switch (ast.imageControlVerb(node)) {
          case SYNC_ALL -> emit.runtime(RuntimeEntry.SYNC_TEAM, build.nullAddress);
          case SYNC_IMAGES -> syncImages(operands[0]);
          case SYNC_MEMORY -> emit.runtime(RuntimeEntry.SYNC_MEMORY);
          case SYNC_TEAM -> emit.runtime(RuntimeEntry.SYNC_TEAM, coarrays.team(operands[0]));
          case EVENT_POST -> onVariable(RuntimeEntry.EVENT_POST, operands[0]);
          case EVENT_WAIT, NOTIFY_WAIT ->
              emit.runtime(
                  RuntimeEntry.EVENT_WAIT,
                  view(operands[0]).address(),
                  numberOr(operands[1], build.one));
          case FORM_TEAM ->
              emit.runtime(
                  RuntimeEntry.TEAM_FORM,
                  index(operands[0]),
                  numberOr(operands[2], build.zero),
                  view(operands[1]).address(),
                  emit.file(),
                  emit.line());
          case LOCK -> lock(operands[0], operands[1]);
          case UNLOCK -> onVariable(RuntimeEntry.LOCK_RELEASE, operands[0]);
          case FAIL_IMAGE -> emit.runtime(RuntimeEntry.IMAGE_FAIL);
          case CRITICAL -> critical();
          case CHANGE_TEAM -> changeTeam(operands[0], operands[1], operands[2]);
        };
    if (status != NONE) {
      coarrays.report(status, ast.imageControlStat(node), ast.imageControlMessage(node));
    }
  }

  private @AstId int numberOr(@AstId int expr, @AstId int otherwise) {
    return expr == NONE ? otherwise : index(expr);
  }

  private @AstId int syncImages(@AstId int images) {
    if (images == NONE) {
      return emit.runtime(RuntimeEntry.SYNC_IMAGES, build.nullAddress, build.index(-1));
    }
    View indices = temporaries.contiguous(operations.converted(value(images), types.index), false);
    return emit.runtime(RuntimeEntry.SYNC_IMAGES, indices.address(), values.size(indices));
  }

  private @AstId int onVariable(RuntimeEntry entry, @AstId int variable) {
    View place = (View) placeOf(variable);
    return emit.runtime(entry, coindexed.processOf(place), place.address());
  }

  private @AstId int lock(@AstId int variable, @AstId int acquired) {
    View place = (View) placeOf(variable);
    View answer = temporaries.allocate(types.integer(4), NONE, NONE);
    int status =
        emit.runtime(
            RuntimeEntry.LOCK_ACQUIRE,
            coindexed.processOf(place),
            place.address(),
            acquired == NONE ? build.nullAddress : answer.address());
    if (acquired != NONE) {
      emit.assign(scalar(acquired), ops.equal(load(answer), build.integer(answer.type(), 1)));
    }
    return status;
  }

  /** Each construct has a lock of its own, on the first image. */
  private @AstId int critical() {
    int lock = ast.identSym(emit.variable("critical", types.integer(4)));
    syms.set(lock, SymFlag.SAVE);
    syms.clear(lock, SymFact.GENERATED);
    int address =
        emit.runtime(
            RuntimeEntry.COARRAY_ADDRESS,
            build.zero,
            ops.addressOf(lock),
            emit.file(),
            emit.line());
    atEnd(() -> emit.runtime(RuntimeEntry.LOCK_RELEASE, build.zero, address));
    return emit.runtime(RuntimeEntry.LOCK_ACQUIRE, build.zero, address, build.nullAddress);
  }

  private @AstId int changeTeam(@AstId int team, @AstId int endStat, @AstId int endMessage) {
    atEnd(
        () ->
            cleanups.scope(
                () -> coarrays.report(emit.runtime(RuntimeEntry.TEAM_END), endStat, endMessage)));
    return emit.runtime(RuntimeEntry.TEAM_CHANGE, coarrays.team(team), emit.file(), emit.line());
  }

  private void atEnd(Runnable cleanup) {
    cleanups.forConstruct(() -> cleanups.add(cleanup));
  }
}
