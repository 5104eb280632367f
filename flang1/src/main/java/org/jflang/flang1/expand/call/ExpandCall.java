package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;

/** References to functions and subroutines. */
public final class ExpandCall extends AbstractExpander {
  private final CallSequence callSequence;
  private final FunctionResults results;
  private final ElementalCall elementalCalls;
  private final ExpandStatementFunction statementFunctions;

  public ExpandCall(
      ProcedureContext context,
      CallSequence callSequence,
      FunctionResults results,
      ElementalCall elementalCalls,
      ExpandStatementFunction statementFunctions) {
    super(context);
    this.callSequence = callSequence;
    this.results = results;
    this.elementalCalls = elementalCalls;
    this.statementFunctions = statementFunctions;
  }

  public Value function(@AstId int call) {
    if (comp.symbols.is(comp.symbols.calleeOf(call), SymKind.STATEMENT_FUNCTION)) {
      return statementFunctions.statementFunction(call);
    }
    return comp.symbols.isOverArrays(call)
        ? elementalCalls.evaluate(call).function()
        : results.resultOf(call, list -> callSequence.addActuals(call, list));
  }

  /** A CALL statement. */
  public void subroutine(@AstId int call) {
    if (comp.symbols.isOverArrays(call)) {
      elementalCalls.evaluate(call).subroutine();
      return;
    }
    AstList cases = new AstList();
    for (int actual : comp.symbols.actuals(call)) {
      if (ast.is(actual, AstKind.LABEL_REF)) {
        cases.add(ast.newSwitchCase(NONE, NONE, cases.size() + 1L, ast.labelRefLabel(actual)));
      }
    }
    int chosen = cases.isEmpty() ? NONE : emit.variable("alternate", types.integer(4));
    callSequence.invoke(call, chosen, list -> callSequence.addActuals(call, list));
    if (chosen != NONE) {
      emit.jumpBy(chosen, cases.toArray());
    }
  }

  /** A DEFINED_ASSIGN's call. Its right side is copied only if the call may change it. */
  public void definedAssignment(@AstId int call) {
    @AstId int[] sides = comp.symbols.actuals(call);
    int source = ast.is(sides[1], AstKind.PARENS) ? ast.parensOperand(sides[1]) : sides[1];
    if (comp.symbols.isVariable(source) && mayChangeRightSide(call, source)) {
      subroutine(call);
    } else {
      definedAssignment(call, sides[0], source);
    }
  }

  /** Calls a defined assignment on other expressions, which it is passed as they are. */
  public void definedAssignment(@AstId int call, @AstId int target, @AstId int source) {
    subroutine(build.call(NONE, ast.shape(call), ast.callCallee(call), target, source));
  }

  /** Whether a defined assignment may change a designator, or what a function reads. */
  public boolean mayChangeRightSide(@AstId int call, @AstId int read) {
    int target = comp.symbols.actuals(call)[0];
    int dummy = syms.membersAt(comp.symbols.calleeInterface(call), 1);
    // Programs point to a right side that is declared TARGET, or read it on other images.
    boolean wantsOriginal =
        (syms.has(dummy, SymFlag.TARGET) || comp.symbols.corank(dummy) > 0)
            && comp.symbols.root(target) != comp.symbols.root(read);
    return context.aliasing().mayOverlap(target, read)
        || (!wantsOriginal
            && context
                .aliasing()
                .mayHaveSideEffectOn(comp.symbols.calleeOf(call), ast.type(target), read));
  }

  /** Calls a defined assignment on values, in place of the arguments that its CALL has. */
  public void definedAssignment(@AstId int call, View target, Value source) {
    @SymId int[] dummies = syms.members(comp.symbols.calleeInterface(call));
    callSequence.invoke(
        call,
        NONE,
        list -> {
          list.addData(dummies[0], build.logical(true), () -> target, true);
          list.addData(dummies[1], build.logical(true), () -> source, false);
        });
  }

  /** Calls a function on scalars of its result's type and length. */
  public Value apply(@AstId int function, Value... operands) {
    @SymId int[] dummies = syms.members(comp.symbols.interfaceOf(comp.symbols.whole(function)));
    int call = build.call(operands[0].type(), NONE, function, new @AstId int[operands.length]);
    return results.resultOf(
        call,
        list -> {
          for (int i = 0; i < operands.length; i++) {
            Value operand = operands[i];
            list.addData(dummies[i], build.logical(true), () -> operand, false);
          }
        });
  }
}
