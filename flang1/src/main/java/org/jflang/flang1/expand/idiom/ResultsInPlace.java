package org.jflang.flang1.expand.idiom;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.AbstractExpander;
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
public final class ResultsInPlace extends AbstractExpander {
  public ResultsInPlace(Expansion expansion) {
    super(expansion);
  }

  /** False, with nothing emitted, if the assignment is not of this form. */
  public boolean tryAssign(@AstId int target, @AstId int call) {
    if (!comp.optimizations.isOn(Optimization.RESULT_IN_PLACE)
        || !ast.is(target, AstKind.IDENT)
        || !ast.is(call, AstKind.CALL)
        || ast.shape(call) == NONE
        || comp.symbols.resultOf(call) == NONE
        || !expansion.offers.isOfferedFor(comp.symbols.resultOf(call))
        || !types.fitsRegister(ast.type(call))) {
      return false;
    }
    if (!isPrivateArray(ast.identSym(target))
        || expansion.aliasing.isVisibleTo(expansion.calls.calleeOf(call), target)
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
        expansion.calls.resultSlot(
            call,
            list -> expansion.calls.addActuals(call, list),
            new ScratchStorage.Reserve(place.address(), emit.save(expansion.values.bytes(place))));
    View result = expansion.variables.resultView(slot, NONE);
    // Only a result that is too large, which is an error, lies elsewhere.
    expansion.checks.conformance(place, result);
    emit.ifThen(
        ops.binary(Operator.NE, result.address(), place.address()),
        () -> expansion.assignments.store(place, result));
    return true;
  }

  /** Whether no other procedure, and no other call of this one, can see a variable. */
  private boolean isPrivateArray(@SymId int variable) {
    int procedure = expansion.body.procedure();
    return syms.owner(variable) == procedure
        && syms.contained(procedure).length == 0
        && syms.form(variable) == ArrayForm.EXPLICIT
        && !syms.has(variable, SymFlag.DUMMY)
        && expansion.aliasing.isLocalTo(procedure, variable);
  }

  private boolean reaches(@AstId int call, @AstId int target) {
    return AstWalker.any(
        ast,
        node ->
            ast.is(node, AstKind.IDENT)
                && !comp.symbols.isProcedure(ast.identSym(node))
                && expansion.aliasing.mayOverlap(target, node),
        call);
  }
}
