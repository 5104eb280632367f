package org.jflang.flang1.expand.idiom;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.assign.AssignmentIdiom;
import org.jflang.flang1.expand.call.FunctionResults;
import org.jflang.flang1.expand.memory.ResultReserves;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Optimization;

/** Lets a function build its automatic result in the local array to which that is assigned. */
public final class ResultsInPlace extends AbstractExpander implements AssignmentIdiom {
  private final RuntimeChecks checks;
  private final ArrayValues values;
  private final Variables variables;
  private final ResultReserves reserves;
  private final Stores stores;
  private final FunctionResults results;

  public ResultsInPlace(
      ProcedureContext context,
      RuntimeChecks checks,
      ArrayValues values,
      Variables variables,
      ResultReserves reserves,
      Stores stores,
      FunctionResults results) {
    super(context);
    this.checks = checks;
    this.values = values;
    this.variables = variables;
    this.reserves = reserves;
    this.stores = stores;
    this.results = results;
  }

  @Override
  public boolean tryAssign(@AstId int target, @AstId int call) {
    if (!comp.optimizations.isOn(Optimization.RESULT_IN_PLACE)
        || !ast.is(target, AstKind.IDENT)
        || !ast.is(call, AstKind.CALL)
        || ast.shape(call) == NONE
        || comp.symbols.resultOf(call) == NONE
        || !reserves.isOfferedFor(comp.symbols.resultOf(call))
        || !types.fitsRegister(ast.type(call))) {
      return false;
    }
    if (!isPrivateArray(ast.identSym(target))
        || context.aliasing().isVisibleTo(comp.symbols.calleeOf(call), target)
        || reaches(call, target)) {
      String variable = syms.name(ast.identSym(target));
      missed(
          Optimization.RESULT_IN_PLACE,
          (reasons, at, name) -> reasons.missedForAlias(at, name, variable));
      return false;
    }
    if (!applies(Optimization.RESULT_IN_PLACE)) {
      return false;
    }
    View place = view(target);
    Slot slot =
        results.resultSlot(
            call, new ScratchStorage.Reserve(place.address(), emit.save(values.bytes(place))));
    View result = variables.resultView(slot, NONE);
    // Only a result that is too large, which is an error, lies elsewhere.
    checks.conformance(place, result);
    emit.ifThen(
        ops.binary(Operator.NE, result.address(), place.address()),
        () -> stores.store(place, result));
    return true;
  }

  /** Whether no other procedure, and no other call of this one, can see a variable. */
  private boolean isPrivateArray(@SymId int variable) {
    int procedure = emit.procedure();
    return syms.owner(variable) == procedure
        && syms.contained(procedure).length == 0
        && syms.form(variable) == ArrayForm.EXPLICIT
        && !syms.has(variable, SymFlag.DUMMY)
        && context.aliasing().isLocalTo(procedure, variable);
  }

  private boolean reaches(@AstId int call, @AstId int target) {
    return AstWalker.any(
        ast,
        node ->
            ast.is(node, AstKind.IDENT)
                && !comp.symbols.isProcedure(ast.identSym(node))
                && context.aliasing().mayOverlap(target, node),
        call);
  }
}
