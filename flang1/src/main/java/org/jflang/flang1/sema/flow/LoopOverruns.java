package org.jflang.flang1.sema.flow;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.IntrinsicNature;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/**
 * Finds counted loops whose first or last trip must pass an array's bound, as {@code do i = 0, n}
 * does with {@code a(n)}. The element must be named outside any condition, and nothing may leave
 * the loop early.
 */
final class LoopOverruns {
  /** An expression, or NONE for zero, plus a constant. */
  private record Sum(@AstId int term, long constant) {
    Sum plus(long more) {
      return new Sum(term, constant + more);
    }
  }

  private record Overrun(int place, @SymId int array, boolean isFirstTrip, boolean isUpper) {}

  /**
   * @param control NONE for any construct but a counted loop
   * @param outer the loop around it, if each trip of that is as likely to get here; or null
   */
  private record Construct(int start, @AstId int control, Construct outer, List<Overrun> found) {}

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final FlowMessages messages;
  private final FlatBody body;
  private final AssignmentPlaces assignments;
  private final Deque<Construct> open = new ArrayDeque<>();
  private int lastExit;

  LoopOverruns(
      Compilation comp, FlowMessages messages, FlatBody body, AssignmentPlaces assignments) {
    this.comp = comp;
    this.messages = messages;
    this.body = body;
    this.assignments = assignments;
    ast = comp.ast;
    syms = comp.syms;
  }

  void check() {
    for (int place = 0; place < body.size(); place++) {
      int node = body.node(place);
      if (!open.isEmpty() && open.element().control() != NONE) {
        findElements(place);
      }
      switch (ast.kind(node)) {
        case DO -> enterLoop(place, ast.doControl(node));
        case IF_THEN, SELECT_CASE, DO_WHILE, DO_CONCURRENT, FORALL, WHERE ->
            open.push(new Construct(place, NONE, null, List.of()));
        case END_IF, END_SELECT, END_DO, END_FORALL, END_WHERE -> report(open.pop());
        default -> {}
      }
      lastExit = body.mayLeave(place) ? place : lastExit;
    }
  }

  private void enterLoop(int place, @AstId int control) {
    boolean isRectangular =
        isFixed(ast.loopControlFirst(control)) && isFixed(ast.loopControlLast(control));
    open.push(new Construct(place, control, isRectangular ? open.peek() : null, new ArrayList<>()));
  }

  /** Whether an expression has one value in the whole procedure. */
  private boolean isFixed(@AstId int expr) {
    return !AstWalker.any(
        ast,
        node -> ast.is(node, AstKind.CALL) || (ast.is(node, AstKind.IDENT) && varies(node)),
        expr);
  }

  private boolean varies(@AstId int name) {
    int sym = ast.identSym(name);
    return ast.alias(name) == NONE
        && syms.intent(sym) != Intent.IN
        && !(syms.has(sym, SymFlag.DUMMY) && assignments.isNeverAssigned(sym));
  }

  /** An argument may be the start of a sequence that the procedure never touches. */
  private void findElements(int place) {
    AstWalker.walk(
        ast,
        (node, walk) -> {
          switch (ast.kind(node)) {
            case CALL, CONDITIONAL, IMPLIED_DO -> {}
            case INTRINSIC -> {
              Intrinsic id = ast.intrinsicId(node);
              if (id.nature() == IntrinsicNature.ELEMENTAL && id != Intrinsic.MERGE) {
                walk.enter(node);
              }
            }
            case SUBSCRIPT -> {
              checkElement(node, place);
              walk.enter(node);
            }
            default -> walk.enter(node);
          }
        },
        body.node(place));
  }

  private void checkElement(@AstId int element, int place) {
    int array = ast.subscriptArray(element);
    @AstId int[] subscripts = comp.asd.subscripts(ast.subscriptSubscripts(element));
    for (int dim = 0; dim < subscripts.length && ast.shape(element) == NONE; dim++) {
      Sum subscript = sumOf(subscripts[dim]);
      Construct loop = open.element();
      while (loop != null
          && loop.control() != NONE
          && ast.loopControlIndex(loop.control()) != subscript.term()) {
        loop = loop.outer();
      }
      if (loop != null && loop.control() != NONE) {
        checkTrips(loop, array, dim, subscript.constant(), place);
      }
    }
  }

  private void checkTrips(Construct loop, @AstId int array, int dim, long offset, int place) {
    int written = ast.loopControlStep(loop.control());
    if (written != NONE && !comp.constants.isInteger(written)) {
      return;
    }
    long step = written == NONE ? 1 : comp.constants.longOf(written);
    Sum first = sumOf(ast.loopControlFirst(loop.control()));
    Sum last = sumOf(ast.loopControlLast(loop.control()));
    if (first.term() == last.term()) {
      long span = last.constant() - first.constant();
      if (span != 0 && (span < 0) != (step < 0)) {
        return;
      }
      last = first.plus(span / step * step);
    } else if (Math.abs(step) != 1) {
      last = first;
    }
    int sym = comp.symbols.whole(array);
    for (boolean isFirstTrip : new boolean[] {true, false}) {
      Sum subscript = (isFirstTrip ? first : last).plus(offset);
      boolean isUpper = isAbove(subscript, array, dim);
      if (isUpper || isBelow(subscript, array, dim)) {
        loop.found().add(new Overrun(place, sym, isFirstTrip, isUpper));
        return;
      }
    }
  }

  private boolean isBelow(Sum subscript, @AstId int array, int dim) {
    if (asksFor(Intrinsic.LBOUND, subscript.term(), array, dim)) {
      return subscript.constant() < 0;
    }
    int lower = comp.shd.lower(syms.shape(comp.symbols.whole(array)), dim);
    return lower != NONE && isFixed(lower) && exceeds(sumOf(lower), subscript);
  }

  /** Old code declares a dummy A(1), whatever its size. */
  private boolean isAbove(Sum subscript, @AstId int array, int dim) {
    int sym = comp.symbols.whole(array);
    int lower = comp.shd.lower(syms.shape(sym), dim);
    int upper = comp.shd.upper(syms.shape(sym), dim);
    if (asksFor(Intrinsic.UBOUND, subscript.term(), array, dim)) {
      return subscript.constant() > 0;
    }
    if (asksFor(Intrinsic.SIZE, subscript.term(), array, dim)) {
      return comp.constants.isInteger(lower)
          && subscript.constant() >= comp.constants.longOf(lower);
    }
    return upper != NONE
        && isFixed(upper)
        && !(syms.has(sym, SymFlag.DUMMY) && comp.constants.is(upper, 1))
        && !syms.has(sym, SymFlag.CRAY_POINTEE)
        && exceeds(subscript, sumOf(upper));
  }

  private boolean asksFor(Intrinsic inquiry, @AstId int term, @AstId int array, int dim) {
    if (!ast.is(term, AstKind.INTRINSIC) || ast.intrinsicId(term) != inquiry) {
      return false;
    }
    @AstId int[] arguments = comp.argt.arguments(ast.intrinsicArguments(term));
    return ast.is(array, AstKind.IDENT)
        && arguments[0] == array
        && !comp.symbols.isPointerOrAllocatable(ast.identSym(array))
        && (arguments[1] == NONE
            ? comp.shapes.rankOf(array) == 1
            : comp.constants.is(arguments[1], dim + 1L));
  }

  private static boolean exceeds(Sum one, Sum other) {
    return one.term() == other.term() && one.constant() > other.constant();
  }

  private Sum sumOf(@AstId int expr) {
    long constant = 0;
    int term = expr;
    while (!comp.constants.isInteger(term)) {
      Operator operator = ast.is(term, AstKind.BINARY) ? ast.binaryOperator(term) : null;
      boolean adds = operator == Operator.ADD;
      if (ast.is(term, AstKind.PARENS)) {
        term = ast.parensOperand(term);
      } else if (ast.is(term, AstKind.CONVERT)
          && comp.types.isInteger(ast.type(ast.convertOperand(term)))) {
        term = ast.convertOperand(term);
      } else if ((adds || operator == Operator.SUB)
          && comp.constants.isInteger(ast.binaryRight(term))) {
        constant += (adds ? 1 : -1) * comp.constants.longOf(ast.binaryRight(term));
        term = ast.binaryLeft(term);
      } else if (adds && comp.constants.isInteger(ast.binaryLeft(term))) {
        constant += comp.constants.longOf(ast.binaryLeft(term));
        term = ast.binaryRight(term);
      } else {
        return new Sum(term, constant);
      }
    }
    return new Sum(NONE, constant + comp.constants.longOf(term));
  }

  private void report(Construct construct) {
    if (lastExit > construct.start()) {
      return;
    }
    for (Overrun overrun : construct.found()) {
      messages.doSubscript(
          body.position(overrun.place()),
          syms.name(overrun.array()),
          syms.name(ast.identSym(ast.loopControlIndex(construct.control()))),
          overrun.isFirstTrip() ? "first" : "last",
          overrun.isUpper() ? "upper" : "lower");
    }
  }
}
