package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;

/** Emits the loops that a LOOP_CONTROL describes. */
public final class CountedLoops extends AbstractExpander {
  private final RuntimeChecks checks;
  private final ArrayValues values;

  public CountedLoops(ProcedureContext context, RuntimeChecks checks, ArrayValues values) {
    super(context);
    this.checks = checks;
    this.values = values;
  }

  /** An implied DO. */
  public void run(@AstId int control, Runnable body) {
    Runnable close = open(control, LoopOrder.SEQUENTIAL);
    cleanups.scope(body);
    close.run();
  }

  /** Emits the head of a loop, and gives what emits its end. */
  public Runnable open(@AstId int control, LoopOrder order) {
    @AstId
    int[] limits =
        detached(
            ast.loopControlFirst(control),
            ast.loopControlLast(control),
            ast.loopControlStep(control));
    int step = checks.step(limits[2]);
    int variable = load(values.pin(view(ast.loopControlIndex(control))));
    // An index that is reached through an address follows a plain one.
    int index =
        ast.is(variable, AstKind.IDENT) ? variable : emit.variable("index", ast.type(variable));
    Runnable follow =
        () -> {
          if (index != variable) {
            emit.assign(variable, index);
          }
        };
    emit.openLoop(index, limits[0], limits[1], step, order);
    follow.run();
    return () -> {
      emit.add(ast.newEndDo(NONE, NONE));
      follow.run();
    };
  }
}
