package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jflang.flang1.analysis.CallEffect;
import org.jflang.flang1.analysis.Captures;
import org.jflang.flang1.analysis.SubscriptArithmetic;
import org.jflang.flang1.analysis.TasklessRegions;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.IlmCaseList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmBuilder.Access;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.RuntimeEntry;

/** Lowers the statements of one body. */
final class LowerStatements {
  private final Frame frame;
  private final DebugTables debug;
  private final IlmBuilder code;
  private final Compilation comp;
  private final Ast ast;
  private final LowerExpressions expressions;
  private final LowerLoops loops;
  private final Captures captures;
  private final ExceptionGuard guard;
  private final Runnable leave;
  private final SymMap<Integer> labels = new SymMap<>();

  /** For each open IF construct, the label that ends its current arm. */
  private final IntArrayList armEnds = new IntArrayList();

  private boolean hasTasklessBarriers;

  /** {@code leave} makes the code of a return. */
  LowerStatements(
      Frame frame,
      Signatures signatures,
      Globals globals,
      Promises promises,
      DebugTables debug,
      Captures captures,
      ExceptionGuard guard,
      Runnable leave) {
    this.debug = debug;
    this.captures = captures;
    this.guard = guard;
    this.frame = frame;
    this.leave = leave;
    code = frame.code;
    comp = frame.module.comp;
    ast = comp.ast;
    expressions = new LowerExpressions(frame, signatures, globals, promises, captures, guard);
    loops = new LowerLoops(frame, promises, expressions, guard);
  }

  /** The ILM label of a statement label, or of the ENTRY statement of a procedure. */
  int label(@SymId int sym) {
    if (!labels.containsKey(sym)) {
      labels.put(sym, code.newLabel());
    }
    return labels.get(sym);
  }

  void lower(Body body) {
    hasTasklessBarriers = choosesTasklessBarriers(body);
    int procedure = frame.module.objects.original(body.procedure());
    SubscriptArithmetic positions =
        !comp.optimizations.isOn(Optimization.SUBSCRIPT_PROMISES)
            ? null
            : new SubscriptArithmetic(comp, frame.module.aliasing, body, procedure, captures.all());
    int block = NONE;
    for (int stmt : body.statements()) {
      frame.locate(comp.std.position(stmt));
      if (comp.std.label(stmt) != NONE) {
        code.place(label(comp.std.label(stmt)));
        guard.newBlock();
      }
      if (comp.std.block(stmt) != block) {
        block = comp.std.block(stmt);
        debug.enterBlock(frame, procedure, block);
      }
      expressions.startStatement(
          operation -> positions != null && positions.includes(stmt, operation));
      if (ast.is(comp.std.ast(stmt), AstKind.END)) {
        for (int local : comp.syms.locals(procedure)) {
          expressions.keepInSight(local);
        }
      }
      lower(stmt, comp.std.ast(stmt));
    }
  }

  private void lower(@StdId int place, @AstId int stmt) {
    switch (ast.kind(stmt)) {
      case CONTINUE -> {}
      case ENTRY -> enter(ast.entryProcedure(stmt));
      case END, RETURN -> leave.run();
      case ASSIGN -> expressions.assign(stmt);
      case IF_THEN -> openIf(place, ast.ifThenCondition(stmt));
      case EVALUATE -> expressions.value(withChosenBarrier(ast.evaluateCall(stmt)));
      case ELSE -> openElse();
      case END_IF -> guard.closeIf(armEnds.popInt());
      case LOOP -> loops.openCounted(place, ast.loopControl(stmt));
      case DO_WHILE -> loops.openEndless();
      case LOOP_HINT -> loops.advise(stmt);
      case END_DO -> loops.close();
      case GOTO -> code.jump(label(ast.gotoLabel(stmt)));
      case SWITCH -> jumpByValue(stmt);
      case COPY_BYTES -> copy(stmt);
      case FILL_BYTES -> fill(stmt);
      default -> throw new IllegalStateException(ast.kind(stmt) + " is not in the scalar form");
    }
  }

  /** All of a region's barriers change or none does, since threads may meet at different ones. */
  private boolean choosesTasklessBarriers(Body body) {
    if (comp.optimizations.isOn(Optimization.TASKLESS_BARRIERS)
        && comp.syms.has(body.procedure(), SymFact.REGION)) {
      for (int stmt : body.statements()) {
        if (TasklessRegions.isBarrier(ast, CallEffect.callIn(ast, comp.std.ast(stmt)))) {
          return new TasklessRegions(comp).includes(body.procedure())
              && comp.optimizations.tryApply(
                  Optimization.TASKLESS_BARRIERS, comp.std.position(stmt));
        }
      }
    }
    return false;
  }

  private @AstId int withChosenBarrier(@AstId int call) {
    return hasTasklessBarriers && TasklessRegions.isBarrier(ast, call)
        ? comp.build.finish(
            ast.newRuntimeCall(
                NONE, NONE, RuntimeEntry.OMP_TASKLESS_BARRIER, ast.runtimeCallArguments(call)))
        : call;
  }

  private void enter(@SymId int entry) {
    if (labels.containsKey(entry)) {
      code.place(label(entry));
      guard.newBlock();
    }
  }

  private void openIf(@StdId int place, @AstId int condition) {
    int then = code.newLabel();
    armEnds.push(code.newLabel());
    guard.openIf(() -> SignallingOperations.anyInIf(comp, place));
    branch(condition, then, armEnds.topInt());
    guard.place(then);
  }

  private void openElse() {
    int end = code.newLabel();
    code.jump(end);
    guard.place(armEnds.popInt());
    armEnds.push(end);
  }

  /**
   * Stops as soon as the answer is known. The standard does not promise this, but programs that
   * guard a subscript or an optional argument with .AND. count on it.
   */
  private void branch(@AstId int condition, int ifTrue, int ifFalse) {
    boolean isFolded = ast.alias(condition) != NONE;
    if (!isFolded && ast.is(condition, AstKind.PARENS)) {
      branch(ast.parensOperand(condition), ifTrue, ifFalse);
    } else if (!isFolded && ast.is(condition, AstKind.UNARY)) {
      branch(ast.unaryOperand(condition), ifFalse, ifTrue);
    } else if (isChain(condition, Operator.LAND) || isChain(condition, Operator.LOR)) {
      branchOnChain(condition, ifTrue, ifFalse);
    } else {
      expressions.forget();
      guard.branch(expressions.value(condition), ifTrue, ifFalse);
    }
  }

  private void branchOnChain(@AstId int chain, int ifTrue, int ifFalse) {
    Operator operator = ast.binaryOperator(chain);
    AstList lastFirst = new AstList();
    int link = chain;
    for (; isChain(link, operator); link = ast.binaryLeft(link)) {
      lastFirst.add(ast.binaryRight(link));
    }
    lastFirst.add(link);
    while (lastFirst.size() > 1) {
      int next = code.newLabel();
      boolean needsAll = operator == Operator.LAND;
      branch(lastFirst.removeLast(), needsAll ? next : ifTrue, needsAll ? ifFalse : next);
      guard.place(next);
    }
    branch(lastFirst.last(), ifTrue, ifFalse);
  }

  private boolean isChain(@AstId int expr, Operator operator) {
    return ast.is(expr, AstKind.BINARY)
        && ast.binaryOperator(expr) == operator
        && ast.alias(expr) == NONE;
  }

  private void jumpByValue(@AstId int stmt) {
    IlmCaseList cases = new IlmCaseList();
    for (int way : comp.astli.items(ast.switchCases(stmt))) {
      int target = label(ast.switchCaseLabel(way));
      cases.add(frame.module.ilm.cases().create(ast.switchCaseValue(way), target));
    }
    int next = code.newLabel();
    code.switchOn(expressions.value(ast.switchSelector(stmt)), cases.toArray(), next);
    code.place(next);
    guard.newBlock();
  }

  private void copy(@AstId int stmt) {
    code.copy(
        expressions.value(ast.copyBytesDestination(stmt)),
        expressions.value(ast.copyBytesSource(stmt)),
        expressions.value(ast.copyBytesBytes(stmt)),
        bytewise(
            expressions.isVolatile(ast.copyBytesDestination(stmt))
                || expressions.isVolatile(ast.copyBytesSource(stmt))),
        ast.copyBytesMayOverlap(stmt));
  }

  private void fill(@AstId int stmt) {
    code.fill(
        expressions.value(ast.fillBytesDestination(stmt)),
        expressions.value(ast.fillBytesPattern(stmt)),
        expressions.value(ast.fillBytesBytes(stmt)),
        bytewise(expressions.isVolatile(ast.fillBytesDestination(stmt))));
  }

  private static Access bytewise(boolean isVolatile) {
    return new Access(1, isVolatile, NONE, 0);
  }
}
