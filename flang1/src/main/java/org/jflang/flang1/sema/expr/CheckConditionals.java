package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;

/**
 * Conditional expressions and arguments. An argument that chooses among variables or .NIL. is not a
 * value, so its reference becomes a choice among references, one for each actual argument.
 */
final class CheckConditionals extends ExpressionCheck {

  /** Makes a reference from arguments that are not conditional; a value is NONE for .NIL. */
  interface Reference {
    @AstId
    int with(List<ActualArgument> actuals);
  }

  CheckConditionals(CheckExpressions exprs) {
    super(exprs);
  }

  @AstId
  int check(Scope scope, @SynId int conditional, boolean isArgument) {
    @SynId int[] conditions = syn.conditionalConditions(conditional);
    @SynId int[] choices = syn.conditionalValues(conditional);
    int result = consequent(scope, choices[conditions.length], isArgument);
    for (int i = conditions.length - 1; i >= 0; i--) {
      int condition = exprs.scalarLogical(scope, conditions[i]);
      int chosen = consequent(scope, choices[i], isArgument);
      result = choice(condition, chosen, result, syn.position(choices[i]));
    }
    if (isNil(result)) {
      messages.onlyNil(syn.position(conditional));
      return build.error();
    }
    return result;
  }

  private @AstId int consequent(Scope scope, @SynId int written, boolean isArgument) {
    return isArgument && syn.is(written, SynKind.NIL)
        ? ast.newError(types.typeless, NONE)
        : exprs.typed(scope, written);
  }

  /** The stand-in for .NIL., which never outlives the reference that it is in. */
  private boolean isNil(@AstId int value) {
    return ast.is(value, AstKind.ERROR) && ast.type(value) == types.typeless;
  }

  private @AstId int choice(
      @AstId int condition, @AstId int ifTrue, @AstId int ifFalse, @Position int position) {
    if (exprs.failed(condition, ifTrue, ifFalse)) {
      return build.error();
    }
    if (isNil(ifTrue) && isNil(ifFalse)) {
      return ifTrue;
    }
    int one = isNil(ifTrue) ? ifFalse : ifTrue;
    int other = isNil(ifFalse) ? ifTrue : ifFalse;
    int type = types.isPolymorphic(ast.type(other)) ? ast.type(other) : ast.type(one);
    int rank = comp.shapes.rankOf(one);
    if (!types.sameTypeAndKind(ast.type(one), ast.type(other))
        || rank != comp.shapes.rankOf(other)) {
      messages.branchesDiffer(position, exprs.describe(one), exprs.describe(other));
      return build.error();
    }
    if (types.isCharacter(type) && type != ast.type(other)) {
      type = types.characterOfUnknownLength(types.kind(type));
    }
    int shape = comp.shapes.ofExtents(new @AstId int[rank]);
    int choice =
        ast.newConditional(exprs.references.valueType(type), shape, condition, ifTrue, ifFalse);
    return holdsNil(choice) ? choice : build.finish(choice);
  }

  private boolean holdsNil(@AstId int value) {
    return isNil(value)
        || (ast.is(value, AstKind.CONDITIONAL)
            && (isNil(ast.conditionalIfTrue(value)) || holdsNil(ast.conditionalIfFalse(value))));
  }

  boolean anyMayBeNil(List<ActualArgument> actuals) {
    return actuals.stream().anyMatch(actual -> holdsNil(actual.value()));
  }

  /** Complains, and gives false, if an argument of something that is no procedure may be .NIL. */
  boolean checkValues(List<ActualArgument> actuals) {
    for (ActualArgument actual : actuals) {
      if (holdsNil(actual.value())) {
        messages.misplacedNil(actual.position());
        return false;
      }
    }
    return true;
  }

  /** The reference, or a CONDITIONAL of references; for a subroutine that has no type. */
  @AstId
  int distribute(List<ActualArgument> actuals, Reference reference) {
    for (int i = 0; i < actuals.size(); i++) {
      ActualArgument actual = actuals.get(i);
      int value = actual.value();
      if (isNil(value)) {
        return distribute(replaced(actuals, i, NONE), reference);
      }
      if (ast.is(value, AstKind.CONDITIONAL) && choosesObject(value)) {
        return choice(
            ast.conditionalCondition(value),
            distribute(replaced(actuals, i, ast.conditionalIfTrue(value)), reference),
            distribute(replaced(actuals, i, ast.conditionalIfFalse(value)), reference),
            actual.position());
      }
    }
    return reference.with(actuals);
  }

  private boolean choosesObject(@AstId int value) {
    if (!ast.is(value, AstKind.CONDITIONAL)) {
      return isNil(value) || comp.symbols.isVariable(value);
    }
    return choosesObject(ast.conditionalIfTrue(value))
        || choosesObject(ast.conditionalIfFalse(value));
  }

  private static List<ActualArgument> replaced(
      List<ActualArgument> actuals, int place, @AstId int value) {
    List<ActualArgument> copy = new ArrayList<>(actuals);
    copy.set(place, actuals.get(place).withValue(value));
    return copy;
  }
}
