package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynPassing;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/** Checks actual arguments, and fits them to the procedure that has been chosen for them. */
final class CheckArguments extends ExpressionCheck {

  CheckArguments(CheckExpressions exprs) {
    super(exprs);
  }

  List<ActualArgument> check(Scope scope, @SynId int[] arguments, boolean isCall) {
    List<ActualArgument> actuals = new ArrayList<>(arguments.length);
    for (int argument : arguments) {
      boolean named = syn.is(argument, SynKind.KEYWORD);
      int given = named ? syn.keywordValue(argument) : argument;
      String keyword = named ? syn.nameText(syn.keywordName(argument)) : "";
      int value = value(scope, given, isCall);
      exprs.associationRules.checkWhole(value, syn.position(given));
      actuals.add(new ActualArgument(keyword, value, syn.position(argument)));
    }
    return actuals;
  }

  private @AstId int value(Scope scope, @SynId int argument, boolean isCall) {
    return switch (syn.kind(argument)) {
      case LABEL -> alternateReturn(scope, argument, isCall);
      case PASSED_BY -> passedBy(scope, argument);
      case CONDITIONAL -> exprs.conditionals.check(scope, argument, true);
      default -> exprs.entity(scope, argument);
    };
  }

  private @AstId int alternateReturn(Scope scope, @SynId int label, boolean isCall) {
    if (!isCall) {
      messages.labelInFunction(syn.position(label));
      return build.error();
    }
    return ast.newLabelRef(
        NONE, NONE, scope.labels().numbered(syn.labelValue(label), syn.position(label)));
  }

  private @AstId int passedBy(Scope scope, @SynId int argument) {
    SynPassing passing = syn.passedByPassing(argument);
    if (passing == SynPassing.DESCR) {
      return exprs.notImplemented(argument, "%DESCR");
    }
    int given = syn.passedByValue(argument);
    int value = passing == SynPassing.VAL ? exprs.scalar(scope, given) : exprs.entity(scope, given);
    value = exprs.conversions.standalone(value, syn.position(given));
    return exprs.failed(value) || ast.type(value) == NONE
        ? value
        : build.unary(passing == SynPassing.VAL ? Operator.VAL : Operator.REF, value);
  }

  static List<ActualArgument> positional(@Position int position, @AstId int... values) {
    List<ActualArgument> actuals = new ArrayList<>(values.length);
    for (int value : values) {
      actuals.add(ActualArgument.positional(value, position));
    }
    return actuals;
  }

  boolean anyFailed(List<ActualArgument> actuals) {
    return actuals.stream().anyMatch(actual -> exprs.failed(actual.value()));
  }

  /** Converts the integer values, but not variables, whose dummies are of another kind. */
  List<ActualArgument> withIntegerKinds(@SymId int procedure, List<ActualArgument> actuals) {
    List<ActualArgument> converted = new ArrayList<>(actuals);
    for (int i = 0; i < Math.min(actuals.size(), syms.membersCount(procedure)); i++) {
      ActualArgument actual = actuals.get(i);
      int dummy = syms.membersAt(procedure, i);
      int wanted = syms.type(dummy);
      int given = ast.type(actual.value());
      if (actual.keyword().isEmpty()
          && types.isInteger(wanted)
          && types.isInteger(given)
          && wanted != given
          && !syms.ignored(dummy).matches(".*[tk].*")
          && !comp.symbols.isVariable(actual.value())) {
        messages.argumentConverted(
            actual.position(), syms.name(dummy), types.describe(wanted), types.describe(given));
        converted.set(i, actual.withValue(build.convert(actual.value(), wanted)));
      }
    }
    return converted;
  }

  /** An argument of a procedure that has no explicit interface. */
  @AstId
  int withoutInterface(ActualArgument actual, String procedure) {
    int value = actual.value();
    int position = actual.position();
    if (!actual.keyword().isEmpty()) {
      messages.keywordNeedsInterface(position, procedure);
      return build.error();
    }
    if (value == NONE) {
      messages.nilNeedsInterface(position, procedure);
      return build.error();
    }
    if (syms.form(comp.symbols.whole(value)) == ArrayForm.ASSUMED_RANK) {
      return exprs.requireValue(value, position);
    }
    exprs.associationRules.checkProcedure(value, position);
    exprs.associationRules.checkWithoutInterface(value, position);
    return exprs.conversions.isHollerith(value)
        ? exprs.conversions.hollerithArray(value, types.defaultInteger)
        : exprs.conversions.standalone(value, position);
  }

  /** An argument that has been matched with its dummy. */
  @AstId
  int forDummy(Scope scope, @SymId int dummy, @AstId int value, @Position int position) {
    if (ast.type(value) == types.typeless) {
      return typedFor(dummy, value, position);
    }
    if (!exprs.coarrays.checkArgument(dummy, value, position)) {
      return build.error();
    }
    if (comp.symbols.isProcedure(dummy)) {
      exprs.pointers.checkInterface(dummy, value, position);
    } else if (syms.ignored(dummy).isEmpty()) {
      checkSize(dummy, value, position);
      exprs.associationRules.checkArgument(dummy, value, position);
      exprs.associationRules.checkPassedPointer(scope, dummy, value, position);
    }
    if (sharesAllocation(dummy, value) && !isDeclaredAlike(syms.type(dummy), ast.type(value))) {
      String expected = types.describe(syms.type(dummy));
      String given = types.describe(ast.type(value));
      if (!comp.options.has(Switch.PERMISSIVE) || !types.isDerived(ast.type(value))) {
        messages.argumentDeclaredType(position, syms.name(dummy), expected, given);
        return build.error();
      }
      messages.argumentTypeDoubtful(position, syms.name(dummy), expected, given);
    }
    Intent intent = syms.intent(dummy);

    if (syms.form(dummy) == ArrayForm.ASSUMED_SHAPE
        && syms.form(comp.symbols.whole(value)) == ArrayForm.ASSUMED_SIZE) {
      value = exprs.requireValue(value, position);
    }
    if (intent != Intent.OUT && intent != Intent.INOUT) {
      return value;
    }
    if (syms.form(dummy) != ArrayForm.SCALAR && exprs.subscripts.hasVectorSubscript(value)) {
      messages.vectorDefined(position, syms.name(dummy));
      return build.error();
    }
    boolean definable =
        syms.has(dummy, SymFlag.POINTER)
            ? exprs.definability.checkAssociation(scope, value, position)
            : exprs.definability.checkValue(scope, value, position);
    return definable ? value : build.error();
  }

  /** A procedure that uses no more than it is given works, so this is only a warning. */
  private void checkSize(@SymId int dummy, @AstId int value, @Position int position) {
    boolean isArray = syms.form(dummy) == ArrayForm.EXPLICIT;
    boolean isText = types.isCharacter(syms.type(dummy)) && types.isCharacter(ast.type(value));
    if (comp.symbols.isPointerOrAllocatable(dummy)
        || (isArray ? ast.shape(value) == NONE : !isText || syms.form(dummy) != ArrayForm.SCALAR)) {
      return;
    }
    long needed = isArray ? comp.shapes.constantSize(syms.shape(dummy)) : 1;
    long given = isArray ? comp.shapes.constantSize(ast.shape(value)) : 1;
    if (isText) {
      needed = characters(needed, syms.type(dummy));
      given = characters(given, ast.type(value));
    }
    // Old code declares a dummy A(1), whatever its size.
    boolean isTrusted = !isArray || !syms.has(comp.symbols.whole(value), SymFlag.DUMMY);
    if (isTrusted && given != Shapes.UNKNOWN && given < needed) {
      messages.argumentTooShort(
          position, syms.name(dummy), needed, isText ? "characters" : "elements", given);
    }
  }

  private long characters(long elements, @DtypeId int type) {
    return elements == Shapes.UNKNOWN || types.hasVariableLength(type)
        ? Shapes.UNKNOWN
        : elements * types.constantLength(type);
  }

  /** Whether the procedure could give the actual a new target or allocation. */
  private boolean sharesAllocation(@SymId int dummy, @AstId int value) {
    return ast.type(value) != NONE
        && syms.type(dummy) != types.error
        && (syms.has(dummy, SymFlag.ALLOCATABLE)
            || (syms.has(dummy, SymFlag.POINTER) && syms.intent(dummy) != Intent.IN));
  }

  private boolean isDeclaredAlike(@DtypeId int one, @DtypeId int other) {
    return types.sameTypeAndKind(one, other)
        && types.isPolymorphic(one) == types.isPolymorphic(other);
  }

  private @AstId int typedFor(@SymId int dummy, @AstId int value, @Position int position) {
    int type = syms.type(dummy);
    if (exprs.pointers.isNull(value)) {
      exprs.associationRules.checkNull(dummy, position);
      boolean absent =
          syms.has(dummy, SymFlag.OPTIONAL) && !comp.symbols.isPointerOrAllocatable(dummy);
      return absent ? NONE : exprs.pointers.nullFor(dummy);
    }
    if (exprs.conversions.isHollerith(value)
        && syms.form(dummy) != ArrayForm.SCALAR
        && types.fitsRegister(type)) {
      return exprs.conversions.hollerithArray(value, type);
    }
    return exprs.conversions.typed(value, type, position);
  }
}
