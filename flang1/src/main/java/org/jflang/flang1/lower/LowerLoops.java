package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jflang.flang1.lower.Frame.Cell;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmLoopId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmChoice;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.ilm.IlmUnary;

/**
 * Lowers loops, with the test at the bottom and a guard before the first trip. No test overflows,
 * even in a loop up to HUGE. What the bottom needs is kept in the frame, since old programs leave a
 * loop and jump back into it.
 */
final class LowerLoops {
  /** A value that the top of a loop leaves for its bottom. */
  private interface Kept {
    @IlmId
    int get();
  }

  /** Makes the test of whether another trip follows, given the index in the trip that has ended. */
  private interface Test {
    @IlmId
    int goesOn(@IlmId int index);
  }

  /** What makes a loop's bottom, and the LOOP_HINT statements met in it. */
  private record OpenLoop(Runnable bottom, AstList hints) {}

  private final Frame frame;
  private final Promises promises;
  private final IlmBuilder code;
  private final Compilation comp;
  private final Ast ast;
  private final LowerExpressions expressions;
  private final ExceptionGuard guard;

  private final Deque<OpenLoop> open = new ArrayDeque<>();
  private @IlmLoopId int noAdvice = NONE;

  LowerLoops(Frame frame, Promises promises, LowerExpressions expressions, ExceptionGuard guard) {
    this.promises = promises;
    this.guard = guard;
    this.frame = frame;
    this.expressions = expressions;
    code = frame.code;
    comp = frame.module.comp;
    ast = comp.ast;
  }

  void openEndless() {
    int top = code.newLabel();
    code.place(top);
    guard.newBlock();
    open.push(new OpenLoop(() -> code.jump(top), new AstList()));
  }

  void openCounted(@StdId int loop, @AstId int control) {
    int index = ast.loopControlIndex(control);
    int first = expressions.value(ast.loopControlFirst(control));
    int last = expressions.value(ast.loopControlLast(control));
    IlmType type = code.type(first);
    int step =
        ast.loopControlStep(control) == NONE
            ? code.convert(code.integer(IlmType.I32, 1), type)
            : expressions.value(ast.loopControlStep(control));
    expressions.store(index, first);
    Kept keptStep = keep("step", step);
    int start = code.newLabel();
    int done = code.newLabel();
    Test test;
    if (IlmTypes.isReal(type)) {
      test = guardReal(first, last, step, start, done);
    } else if (code.isConstant(step) && Math.abs(code.constantValue(step)) == 1) {
      test = guardUnitStep(first, last, code.constantValue(step) > 0, start, done);
    } else {
      test = guardAnyStep(first, last, step, start, done);
    }
    if (!IlmTypes.isReal(type) && code.isConstant(first) && code.isConstant(last)) {
      frame.module.tripCounts.add(
          Math.abs(code.constantValue(last) - code.constantValue(first)) + 1);
    }
    code.place(start);
    int top = enter(loop, start);
    expressions.startLoop(index);
    open.push(
        new OpenLoop(() -> closeCounted(loop, index, keptStep, test, top, done), new AstList()));
  }

  /** Makes what comes between a loop's guard and its first trip, and gives the label of its top. */
  private int enter(@StdId int loop, int start) {
    guard.newBlock();
    if (!guard.isOn() || !isMasked(loop)) {
      return start;
    }
    guard.enterVectorLoop();
    int top = code.newLabel();
    code.place(top);
    return top;
  }

  private boolean isMasked(@StdId int loop) {
    int first = comp.std.ast(comp.std.next(loop));
    return ast.is(first, AstKind.LOOP_HINT) && ast.loopHintAdvice(first) == LoopAdvice.MASKED;
  }

  void advise(@AstId int hint) {
    open.element().hints().add(hint);
  }

  void close() {
    open.element().bottom().run();
    guard.leaveLoop();
    open.pop();
  }

  private @IlmLoopId int advice(@StdId int loop, AstList hints) {
    boolean isIndependent = ast.loopOrder(comp.std.ast(loop)) == LoopOrder.SIMD;
    boolean isPlain = hints.isEmpty() && !isIndependent;
    if (isPlain && noAdvice != NONE) {
      return noAdvice;
    }
    IlmChoice vectorize = IlmChoice.AUTOMATIC;
    IlmChoice unroll = IlmChoice.AUTOMATIC;
    int width = 0;
    int count = 0;
    int lanes = 0;
    for (int hint : hints.toArray()) {
      LoopAdvice advice = ast.loopHintAdvice(hint);
      switch (advice) {
        case VECTORIZE, DO_NOT_VECTORIZE -> {
          vectorize = advice == LoopAdvice.VECTORIZE ? IlmChoice.ALWAYS : IlmChoice.NEVER;
          width = ast.loopHintAmount(hint);
        }
        case UNROLL, DO_NOT_UNROLL -> {
          unroll = advice == LoopAdvice.UNROLL ? IlmChoice.ALWAYS : IlmChoice.NEVER;
          count = ast.loopHintAmount(hint);
        }
        case LANES -> lanes = ast.loopHintAmount(hint);
        case INDEPENDENT, ORDERED, MASKED -> {}
      }
    }

    int row =
        frame.module.ilm.loops().create(vectorize, width, unroll, count, isIndependent, lanes);
    if (isPlain) {
      noAdvice = row;
    }
    return row;
  }

  private void closeCounted(
      @StdId int loop, @AstId int index, Kept step, Test test, int top, int done) {
    int current = expressions.value(index);
    IlmLicence licence = promises.position(ast.type(index));
    expressions.store(index, code.binary(IlmBinary.ADD, current, step.get(), licence));
    int again = code.newLabel();
    code.branch(test.goesOn(current), again, done);
    code.place(again);
    code.closeLoop(top, advice(loop, open.element().hints()));
    code.place(done);
  }

  private Test guardUnitStep(@IlmId int first, @IlmId int last, boolean rises, int top, int done) {
    Kept keptLast = keep("last", last);
    code.branch(
        code.compare(rises ? IlmCondition.GREATER : IlmCondition.LESS, first, last), done, top);
    return index ->
        code.compare(rises ? IlmCondition.LESS : IlmCondition.GREATER, index, keptLast.get());
  }

  /** The distance from first to last is exact as an unsigned number. */
  private Test guardAnyStep(@IlmId int first, @IlmId int last, @IlmId int step, int top, int done) {
    int low = first;
    int high = last;
    if (!code.isConstant(step)) {
      int falls = code.compare(IlmCondition.LESS, step, code.zero(code.type(step)));
      low = code.select(falls, last, first);
      high = code.select(falls, first, last);
    } else if (code.constantValue(step) < 0) {
      low = last;
      high = first;
    }
    int counting = code.newLabel();
    code.branch(code.compare(IlmCondition.GREATER, low, high), done, counting);
    code.place(counting);
    int distance = code.binary(IlmBinary.SUBTRACT, high, low);
    Test test =
        countDown(
            code.binary(IlmBinary.UNSIGNED_DIVIDE, distance, code.unary(IlmUnary.ABSOLUTE, step)));
    code.jump(top);
    return test;
  }

  private Test guardReal(@IlmId int first, @IlmId int last, @IlmId int step, int top, int done) {
    int span = code.binary(IlmBinary.ADD, code.binary(IlmBinary.SUBTRACT, last, first), step);
    int trips = code.convert(code.binary(IlmBinary.DIVIDE, span, step), IlmType.I64);
    Test test = countDown(code.binary(IlmBinary.SUBTRACT, trips, code.integer(IlmType.I64, 1)));
    code.branch(code.compare(IlmCondition.GREATER, trips, code.zero(IlmType.I64)), top, done);
    return test;
  }

  /** Counts the trips that follow the first. */
  private Test countDown(@IlmId int furtherTrips) {
    IlmType type = code.type(furtherTrips);
    Cell remaining = frame.cell("trips", type);
    remaining.set(furtherTrips);
    return index -> {
      int count = remaining.get();
      remaining.set(code.binary(IlmBinary.SUBTRACT, count, code.integer(type, 1)));
      return code.compare(IlmCondition.NOT_EQUAL, count, code.zero(type));
    };
  }

  private Kept keep(String purpose, @IlmId int value) {
    if (code.isConstant(value)) {
      return () -> value;
    }
    Cell cell = frame.cell(purpose, code.type(value));
    cell.set(value);
    return cell::get;
  }
}
