package org.jflang.flang1.expand.assign;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.expand.designator.CoindexedAccess;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.StringExpressions;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Optimization;

/**
 * The intrinsic assignment statement: tries the idioms, and else chooses by the kind of variable.
 */
public final class ExpandAssignment extends AbstractExpander {
  private final StringExpressions stringExpressions;
  private final ElementalOperations operations;
  private final Lifetimes lifetimes;
  private final CoindexedAccess coindexed;
  private final AssignmentRules assignmentRules;
  private final ElementwiseAssignment elementwise;
  private final ManagedAssignment managed;
  private final Reallocation reallocation;
  private final ShapeFacts knownShapes;
  private final List<AssignmentIdiom> idioms;

  public ExpandAssignment(
      ProcedureContext context,
      StringExpressions stringExpressions,
      ElementalOperations operations,
      Lifetimes lifetimes,
      CoindexedAccess coindexed,
      AssignmentRules assignmentRules,
      ElementwiseAssignment elementwise,
      ManagedAssignment managed,
      Reallocation reallocation,
      ShapeFacts knownShapes,
      List<AssignmentIdiom> idioms) {
    super(context);
    this.stringExpressions = stringExpressions;
    this.operations = operations;
    this.lifetimes = lifetimes;
    this.coindexed = coindexed;
    this.assignmentRules = assignmentRules;
    this.elementwise = elementwise;
    this.managed = managed;
    this.reallocation = reallocation;
    this.knownShapes = knownShapes;
    this.idioms = idioms;
  }

  /** An assignment statement. */
  public void statement(@AstId int target, @AstId int source) {
    for (AssignmentIdiom idiom : idioms) {
      if (idiom.tryAssign(target, source)) {
        return;
      }
    }
    if (comp.symbols.isCoindexed(target)) {
      assignCoindexed(target, value(source));
      return;
    }
    if (!assignmentRules.passesOnStatus(target, source)) {
      assignValue(target, source);
      return;
    }
    emit.ifElse(
        ops.isNull(dataAddress(slotOf(source))),
        () -> lifetimes.deallocate(slotOf(target)),
        () -> assignValue(target, source));
  }

  private void assignCoindexed(@AstId int target, Value source) {
    if (types.isManaged(ast.type(target))) {
      managed.assignCopy(coindexed.fetch(target, true), source);
    } else {
      coindexed.assign(target, source);
    }
  }

  private void assignValue(@AstId int target, @AstId int source) {

    Value given =
        assignmentRules.pads(target)
            ? stringExpressions.unpadded(assignmentRules.unconverted(source))
            : stringExpressions.borrowed(assignmentRules.unconverted(source));
    int whole = comp.symbols.whole(target);
    boolean isPolymorphic = types.isPolymorphic(ast.type(target));
    if (syms.has(whole, SymFlag.ALLOCATABLE)
        && !syms.has(whole, SymFact.SIZED_BY_LENGTH)
        && comp.symbols.corank(whole) == 0
        && (isPolymorphic
            || (rank(given) == comp.symbols.rank(whole) && assignmentRules.reallocates(whole)))
        && !(knownShapes.alreadyFits(target, source)
            && applies(Optimization.REALLOCATION_ELISION))) {
      reallocation.of(slotOf(target), given).assign(target, source);
      return;
    }
    Value value =
        source == assignmentRules.unconverted(source)
            ? given
            : operations.converted(given, ast.type(source));
    Value variable = value(target);
    if (types.isManaged(variable.type()) && variable instanceof View view) {

      managed.of(target, value, comp.symbols.isTemporary(source)).to(view);
    } else {
      elementwise.assign(
          variable,
          value,
          null,
          elementwise::assignScalar,
          read -> elementwise.hasSideEffectOn(variable.type(), read));
    }
  }

  /** Whether an assignment to a variable may do more than store bytes where it is now. */
  public boolean isMoreThanStore(@AstId int target, @AstId int source) {
    int whole = comp.symbols.whole(target);
    return types.isManaged(ast.type(target))
        || mayReallocate(target, source)
        || (syms.has(whole, SymFlag.ALLOCATABLE)
            && (ast.shape(target) == NONE
                || types.hasLengthForm(syms.type(whole), LengthForm.DEFERRED)));
  }

  /** Whether assigning numbers or logicals to an array may give it another shape. */
  public boolean mayReallocate(@AstId int target, @AstId int source) {
    int whole = comp.symbols.whole(target);
    return syms.has(whole, SymFlag.ALLOCATABLE)
        && !syms.has(whole, SymFact.SIZED_BY_LENGTH)
        && comp.symbols.corank(whole) == 0
        && ast.shape(source) != NONE
        && assignmentRules.reallocates(whole)
        && !knownShapes.alreadyFits(target, source);
  }
}
