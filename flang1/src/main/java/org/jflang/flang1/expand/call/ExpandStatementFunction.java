package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/** Evaluates the definition of a statement function in place of a reference to it. */
public final class ExpandStatementFunction extends AbstractExpander {
  private final ArrayValues values;
  private final Variables variables;
  private final Stores stores;
  private final Temporaries temporaries;

  public ExpandStatementFunction(
      ProcedureContext context,
      ArrayValues values,
      Variables variables,
      Stores stores,
      Temporaries temporaries) {
    super(context);
    this.values = values;
    this.variables = variables;
    this.stores = stores;
    this.temporaries = temporaries;
  }

  Value statementFunction(@AstId int call) {
    int function = comp.symbols.calleeOf(call);
    @SymId int[] dummies = syms.members(function);
    @AstId int[] actuals = comp.symbols.actuals(call);
    Value[] bound = new Value[dummies.length];
    for (int i = 0; i < dummies.length; i++) {
      bound[i] =
          comp.symbols.isVariable(actuals[i]) && isLocated(dummies[i], syms.definition(function))
              ? values.pin(view(actuals[i]))
              : asDeclared(dummies[i], value(actuals[i]));
    }
    return asDeclared(
        function, variables.withBindings(dummies, bound, () -> value(syms.definition(function))));
  }

  private Value asDeclared(@SymId int object, Value value) {
    if (types.fitsRegister(syms.type(object))) {
      return values.settle(value);
    }
    boolean isAssumed = types.hasLengthForm(syms.type(object), LengthForm.ASSUMED);
    View copy =
        temporaries.allocate(
            value.type(), isAssumed ? value.length() : variables.declaredLength(object), NONE);
    stores.store(copy, value);
    return copy;
  }

  /** Whether an expression takes LOC of a dummy, which must then stand for its actual itself. */
  private boolean isLocated(@SymId int dummy, @AstId int expr) {
    return AstWalker.any(
        ast,
        node ->
            ast.is(node, AstKind.UNARY)
                && ast.unaryOperator(node) == Operator.LOC
                && comp.symbols.whole(ast.unaryOperand(node)) == dummy,
        expr);
  }
}
