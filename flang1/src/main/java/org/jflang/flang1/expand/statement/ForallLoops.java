package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.GrowingBuffer;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;

/**
 * The loops of the open FORALL constructs. A limit or mask that the body may change is evaluated
 * for all iterations at its own statement, put on a tape, and read back in the same order each
 * time.
 */
public final class ForallLoops extends AbstractExpander {
  /** Wraps code in some loops, tests or reads of a tape. */
  interface Level {
    void around(Runnable inner);
  }

  private record Open(Level level, List<GrowingBuffer> tapes) {}

  private final RuntimeChecks checks;
  private final ArrayValues values;
  private final Temporaries temporaries;
  private final List<Open> open = new ArrayList<>();
  private int foralls;

  /** That of the loops being emitted. */
  private LoopOrder order;

  public ForallLoops(
      ProcedureContext context, RuntimeChecks checks, ArrayValues values, Temporaries temporaries) {
    super(context);
    this.checks = checks;
    this.values = values;
    this.temporaries = temporaries;
  }

  boolean isInForall() {
    return foralls > 0;
  }

  /** Emits code that runs once for each active combination of index values. */
  void forEach(Runnable body) {
    forEach(LoopOrder.SEQUENTIAL, body);
  }

  /** The same for code that allows another order, which a tape does not. */
  void forEach(LoopOrder allowed, Runnable body) {
    order =
        open.stream().allMatch(level -> level.tapes().isEmpty()) ? allowed : LoopOrder.SEQUENTIAL;
    open.forEach(level -> level.tapes().forEach(GrowingBuffer::rewind));
    nest(0, body);
  }

  /** How many combinations there are if the innermost mask, which is the last level, is true. */
  @AstId
  int mostIterations() {
    int count = emit.variableHolding("iterations", build.zero);
    Open mask = open.remove(open.size() - 1);
    forEach(() -> emit.increase(count, build.one));
    open.add(mask);
    return emit.save(count);
  }

  private void nest(int depth, Runnable body) {
    if (depth == open.size()) {
      cleanups.scope(body);
    } else {
      open.get(depth).level().around(() -> nest(depth + 1, body));
    }
  }

  void push(Level level, List<GrowingBuffer> tapes) {
    open.add(new Open(level, tapes));
  }

  void pop() {
    open.remove(open.size() - 1);
  }

  void openForall(@AstId int node, ForallDependence dependence) {
    @AstId int[] controls = comp.astli.items(ast.forallControls(node));
    List<GrowingBuffer> tapes = new ArrayList<>();
    List<Supplier<@AstId Integer>> limits = new ArrayList<>();
    for (int control : controls) {
      for (int limit :
          new @AstId int[] {
            ast.loopControlFirst(control),
            ast.loopControlLast(control),
            ast.loopControlStep(control)
          }) {
        limits.add(fixed(limit, dependence, tapes));
      }
    }
    push(inner -> loops(controls, limits, inner), tapes);
    int mask = ast.forallMask(node) == NONE ? build.logical(true) : ast.forallMask(node);
    List<GrowingBuffer> maskTapes = new ArrayList<>();
    Supplier<@AstId Integer> test = fixed(mask, dependence, maskTapes);
    push(inner -> emit.ifThen(test.get(), inner), maskTapes);
    foralls++;
  }

  void close() {
    pop();
    pop();
    foralls--;
  }

  /** What gives, in any iteration, the value that a scalar has there now. */
  private Supplier<@AstId Integer> fixed(
      @AstId int expr, ForallDependence dependence, List<GrowingBuffer> tapes) {
    if (expr == NONE || open.isEmpty()) {
      int saved = emit.save(detached(expr)[0]);
      return () -> saved;
    }
    if (!dependence.mustRecord(expr)) {
      return () -> detached(expr)[0];
    }
    int type = ast.type(expr);
    int bytes = values.elementBytes(type, NONE);
    GrowingBuffer tape = new GrowingBuffer(context, temporaries);
    forEach(() -> emit.assign(ops.memory(type, tape.append(bytes), Origin.PRIVATE), scalar(expr)));
    tapes.add(tape);
    return () -> ops.memory(type, tape.next(bytes), Origin.PRIVATE);
  }

  private void loops(@AstId int[] controls, List<Supplier<@AstId Integer>> limits, Runnable inner) {
    @AstId int[] values = new @AstId int[limits.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = emit.save(limits.get(i).get());
    }
    loop(controls, values, controls.length - 1, inner);
  }

  /** The first index varies fastest. */
  private void loop(@AstId int[] controls, @AstId int[] limits, int number, Runnable inner) {
    if (number < 0) {
      inner.run();
      return;
    }
    int index = ast.loopControlIndex(controls[number]);
    int step = checks.step(limits[3 * number + 2]);
    emit.countedLoop(
        index,
        limits[3 * number],
        limits[3 * number + 1],
        step,
        order,
        () -> loop(controls, limits, number - 1, inner));
  }
}
