package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.calls.Match;
import org.jflang.flang1.calls.Matcher;
import org.jflang.flang1.calls.OverloadIndex;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;

/** Chooses the specific procedure for a generic name, a defined operation or an assignment. */
final class GenericResolution extends ExpressionCheck {
  private static final String ASSIGNMENT = "assignment(=)";

  private final SymMap<OverloadIndex> overloads = new SymMap<>();

  /** The arguments as one specific would get them. */
  interface ActualsFor {
    List<ActualArgument> of(@SymId int specific);
  }

  GenericResolution(CheckExpressions exprs) {
    super(exprs);
  }

  /** Where no specific fits, the name may still be a type's or an intrinsic procedure's. */
  @AstId
  int named(
      Scope scope,
      String name,
      List<ActualArgument> actuals,
      boolean isCall,
      @Position int position) {
    if (exprs.arguments.anyFailed(actuals)) {
      return build.error();
    }
    int specific = resolve(scope, name, actuals, isCall, position);
    if (specific != NONE) {
      return invoke(scope, specific, actuals, isCall, position);
    }
    int other = scope.lookupNonGeneric(name, position);
    if (comp.symbols.is(other, SymKind.TYPE) && !isCall) {
      return exprs.structures.check(scope, other, actuals, position);
    }
    String intrinsic = comp.symbols.is(other, SymKind.INTRINSIC) ? syms.name(other) : name;
    if (exprs.intrinsics.isIntrinsic(intrinsic)
        && exprs.intrinsics.matches(intrinsic, actuals, isCall)) {
      return exprs.references.intrinsic(scope, intrinsic, NONE, actuals, isCall, position);
    }
    noSpecific(name, actuals, position);
    listCandidates(specificsOf(scope, name), candidate -> actuals, isCall, position);
    return build.error();
  }

  private @SymId int[] specificsOf(Scope scope, String name) {
    SymSet specifics = new SymSet();
    for (int generic : scope.generics(name)) {
      for (int specific : syms.members(generic)) {
        specifics.add(specific);
      }
    }
    return specifics.toArray();
  }

  /** Follows a message that no specific fits with the reason for each. */
  void listCandidates(
      @SymId int[] specifics, ActualsFor actuals, boolean isCall, @Position int position) {
    for (int specific : specifics) {
      String name = syms.name(specific);
      if (comp.symbols.interfaceOf(specific) == NONE) {
        continue;
      }
      if (exprs.references.has(specific, SymFlag.SUBROUTINE) != isCall) {
        messages.candidate(position, name, "it is " + exprs.names.describe(specific));
        continue;
      }
      Match match =
          exprs.references.match(specific, actuals.of(specific), Matcher.Mode.GENERIC, position);
      if (!match.succeeded()) {
        messages.candidate(position, name, match.explain(name));
      }
    }
  }

  /** The same for an operator. */
  void listOperations(Scope scope, String name, @Position int position, @AstId int... operands) {
    SymList specifics = new SymList();
    specifics.addAll(specificsOf(scope, name));
    specifics.addAll(exprs.bindings.specifics(scope, ast.type(operands[0]), name));
    listCandidates(
        specifics.toArray(),
        specific -> CheckArguments.positional(position, operands),
        false,
        position);
  }

  void noSpecific(String name, List<ActualArgument> actuals, @Position int position) {
    List<String> given = actuals.stream().map(this::describe).toList();
    messages.noSpecific(position, name, String.join(", ", given));
  }

  private String describe(ActualArgument actual) {
    String keyword = actual.keyword().isEmpty() ? "" : actual.keyword() + "=";
    return keyword + exprs.describe(actual.value());
  }

  /** The CALL that an operation stands for, or NONE. */
  @AstId
  int operation(Scope scope, String name, @Position int position, @AstId int... operands) {
    List<ActualArgument> actuals = CheckArguments.positional(position, operands);
    // An operand is a value, not a conditional argument.
    actuals.replaceAll(
        operand ->
            ast.is(operand.value(), AstKind.CONDITIONAL)
                ? operand.withValue(build.parens(operand.value()))
                : operand);
    int specific = resolveOperator(scope, name, actuals, false, position);
    return specific == NONE ? NONE : invoke(scope, specific, actuals, false, position);
  }

  /** The CALL that an assignment stands for, or NONE. */
  @AstId
  int assignment(Scope scope, ActualArgument target, ActualArgument value) {
    int position = target.position();
    int specific = resolveOperator(scope, ASSIGNMENT, List.of(target, value), true, position);
    if (specific == NONE) {
      return NONE;
    }
    int second = syms.membersAt(comp.symbols.interfaceOf(specific), 1);
    boolean asItIs =
        comp.symbols.isPointerOrAllocatable(second) || ast.type(value.value()) == types.typeless;
    ActualArgument source = asItIs ? value : value.withValue(build.parens(value.value()));
    return invoke(scope, specific, List.of(target, source), true, position);
  }

  /** A binding's object is among the arguments. */
  private @AstId int invoke(
      Scope scope,
      @SymId int specific,
      List<ActualArgument> actuals,
      boolean isCall,
      @Position int position) {
    int callee =
        comp.symbols.is(specific, SymKind.BINDING)
            ? exprs.bindings.callee(
                actuals.get(syms.passed(specific) - 1).value(), specific, position)
            : exprs.names.reference(specific);
    return exprs.references.specific(scope, callee, actuals, isCall, position);
  }

  /** The specific may come from an interface block, or be bound to an operand's type. */
  private @SymId int resolveOperator(
      Scope scope,
      String name,
      List<ActualArgument> operands,
      boolean isCall,
      @Position int position) {
    SymList candidates = new SymList();
    int unbound = resolve(scope, name, operands, isCall, position);
    for (int place = 0; place < operands.size(); place++) {
      int type = ast.type(operands.get(place).value());
      for (int binding : exprs.bindings.specifics(scope, type, name)) {
        if (syms.passed(binding) == place + 1) {
          candidates.add(binding);
        }
      }
    }
    if (candidates.isEmpty()) {
      return unbound;
    }
    if (unbound != NONE) {
      candidates.add(unbound);
    }
    return choose(candidates.toArray(), specific -> operands, isCall, position);
  }

  /** A host's specifics are tried only if none of the inner scope's fits. */
  private @SymId int resolve(
      Scope scope,
      String name,
      List<ActualArgument> actuals,
      boolean isCall,
      @Position int position) {
    SymSet visible = new SymSet();
    for (int generic : scope.generics(name)) {
      visible.add(generic);
    }
    for (Scope level = scope; level != null && !visible.isEmpty(); level = level.host()) {
      SymList specifics = new SymList();
      int merged = 0;
      for (int entity : level.entities(name)) {
        if (visible.remove(entity)) {
          merged++;
          specifics.addAll(overloadsOf(entity).candidates(actuals));
        }
      }
      int chosen = choose(specifics.toArray(), specific -> actuals, isCall, position);
      if (chosen != NONE && merged > 1) {
        checkOnlyFit(name, chosen, specifics.toArray(), actuals, position);
      }
      if (chosen != NONE) {
        return chosen;
      }
    }
    return NONE;
  }

  /** Generics that USE has merged were not compared when they were declared. */
  private void checkOnlyFit(
      String name,
      @SymId int chosen,
      @SymId int[] specifics,
      List<ActualArgument> actuals,
      @Position int position) {
    CheckCalls references = exprs.references;
    SymList rivals = new SymList();
    for (int specific : specifics) {
      // Two modules may each describe one external procedure.
      boolean isSame =
          specific == chosen
              || (syms.has(specific, SymFlag.EXTERNAL)
                  && syms.name(specific).equals(syms.name(chosen)));
      if (!isSame
          && references.has(specific, SymFlag.ELEMENTAL)
              == references.has(chosen, SymFlag.ELEMENTAL)) {
        rivals.add(specific);
      }
    }
    boolean isCall = references.has(chosen, SymFlag.SUBROUTINE);
    int rival = choose(rivals.toArray(), specific -> actuals, isCall, position);
    if (rival != NONE) {
      messages.twoSpecificsFit(position, name, syms.name(chosen), syms.name(rival));
    }
  }

  /** A generic that is still being declared may have gained specifics since it was last seen. */
  private OverloadIndex overloadsOf(@SymId int generic) {
    OverloadIndex known = overloads.get(generic);
    if (known == null || known.size() != syms.membersCount(generic)) {
      known = new OverloadIndex(comp, syms.members(generic));
      overloads.put(generic, known);
    }
    return known;
  }

  /** The specific that fits, or NONE. An elemental one is chosen only if no other fits. */
  @SymId
  int choose(@SymId int[] specifics, ActualsFor actuals, boolean isCall, @Position int position) {
    CheckCalls references = exprs.references;
    int elemental = NONE;
    for (int specific : specifics) {
      if (comp.symbols.interfaceOf(specific) == NONE
          || references.has(specific, SymFlag.SUBROUTINE) != isCall
          || !references
              .match(specific, actuals.of(specific), Matcher.Mode.GENERIC, position)
              .succeeded()) {
        continue;
      }
      if (!references.has(specific, SymFlag.ELEMENTAL)) {
        return specific;
      }
      elemental = elemental == NONE ? specific : elemental;
    }
    return elemental;
  }
}
