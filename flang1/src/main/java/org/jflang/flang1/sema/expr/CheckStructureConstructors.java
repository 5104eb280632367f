package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/** Structure constructors. */
final class CheckStructureConstructors extends ExpressionCheck {

  CheckStructureConstructors(CheckExpressions exprs) {
    super(exprs);
  }

  @AstId
  int check(Scope scope, @SymId int type, List<ActualArgument> actuals, @Position int position) {
    return check(scope, type, new @SynId int[0], actuals, position);
  }

  /** `type(parameters)(actuals)`. */
  @AstId
  int check(
      Scope scope,
      @SymId int named,
      @SynId int[] parameters,
      List<ActualArgument> actuals,
      @Position int position) {
    int dtype =
        syms.source(named) == NONE
            ? types.derived(named)
            : exprs.typeSpecs.withParameters(scope, named, parameters, position);
    if (dtype == types.error) {
      return build.error();
    }
    int type = comp.dtypes.derivedSym(dtype);
    if (!exprs.conditionals.checkValues(actuals)) {
      return build.error();
    }
    if (syms.has(type, SymFlag.ENUM)) {
      return enumValue(dtype, actuals, position);
    }
    if (syms.has(type, SymFlag.ABSTRACT)) {
      messages.abstractConstructed(position, syms.name(type));
      return build.error();
    }
    SymMap<ActualArgument> given = assign(scope, type, actuals);
    if (given == null) {
      return build.error();
    }
    int structure = construct(dtype, given, position);
    if (!given.isEmpty()) {
      // What is left lies within a parent component that was given as a whole.
      int component = given.keys()[0];
      messages.repeatedComponent(given.get(component).position(), syms.name(component));
      return build.error();
    }
    return structure;
  }

  private @AstId int enumValue(
      @DtypeId int type, List<ActualArgument> actuals, @Position int position) {
    String name = syms.name(comp.dtypes.derivedSym(type));
    if (actuals.size() != 1
        || !actuals.get(0).keyword().isEmpty()
        || ast.shape(actuals.get(0).value()) != NONE) {
      messages.badEnumConstructor(position, name);
      return build.error();
    }
    int integer = exprs.asInteger(actuals.get(0).value(), actuals.get(0).position());
    if (exprs.failed(integer)) {
      return integer;
    }
    int value = build.enumValue(type, integer);
    if (comp.constants.isInteger(integer) && ast.alias(value) == NONE) {
      messages.noSuchEnumerator(actuals.get(0).position(), name, types.enumerators(type));
      return build.error();
    }
    return value;
  }

  /** Finds the component of each value; null after a message. */
  private SymMap<ActualArgument> assign(
      Scope scope, @SymId int type, List<ActualArgument> actuals) {
    SymList order = new SymList();
    if (!actuals.isEmpty()) {
      addInOrder(type, actuals.get(0), order);
    }
    SymMap<ActualArgument> given = new SymMap<>();
    boolean afterKeyword = false;
    for (ActualArgument actual : actuals) {
      int position = actual.position();
      int component = NONE;
      if (!actual.keyword().isEmpty()) {
        afterKeyword = true;
        @SymId int[] path = exprs.designators.pathTo(scope, type, actual.keyword(), position);
        component = path.length == 0 ? NONE : path[path.length - 1];
      } else if (afterKeyword) {
        messages.componentNameNeeded(position);
      } else if (given.size() == order.size()) {
        messages.tooManyComponents(position, syms.name(type), order.size());
      } else if (exprs.designators.isAccessible(scope, order.get(given.size()), position)) {
        component = order.get(given.size());
      }
      if (component == NONE) {
        return null;
      }
      if (given.containsKey(component)) {
        messages.repeatedComponent(position, syms.name(component));
        return null;
      }
      if (comp.symbols.isProcedure(component)) {
        // Its interface may be that of a procedure after CONTAINS.
        scope.complete(comp.symbols.interfaceOf(component));
      }
      exprs.associationRules.checkExposed(
          scope, actual.value(), syms.has(component, SymFlag.POINTER), position);
      given.put(component, actual);
    }
    return given;
  }

  /** Inherited components come first. As an extension, the first value may be the whole parent. */
  private void addInOrder(@SymId int type, ActualArgument first, SymList order) {
    for (int component : syms.members(type)) {
      if (syms.has(component, SymFact.PARENT)
          && !types.sameTypeAndKind(syms.type(component), ast.type(first.value()))) {
        addInOrder(comp.dtypes.derivedSym(syms.type(component)), first, order);
      } else if (!syms.has(component, SymFact.LENGTH_PARAMETER)) {
        order.add(component);
      }
    }
  }

  /** Takes the values that it uses out of {@code given}. */
  private @AstId int construct(
      @DtypeId int type, SymMap<ActualArgument> given, @Position int position) {
    AstList values = new AstList();
    for (int component : syms.members(comp.dtypes.derivedSym(type))) {
      ActualArgument actual = given.get(component);
      if (actual != null) {
        given.remove(component);
        values.add(converted(component, actual.value(), actual.position()));
      } else if (syms.has(component, SymFact.PARENT)) {
        values.add(construct(syms.type(component), given, position));
      } else {
        values.add(defaultValue(component, position));
      }
    }
    return exprs.failed(values.toArray())
        ? build.error()
        : build.finish(ast.newStructureConstructor(type, NONE, comp.argt.create(values.toArray())));
  }

  private @AstId int converted(@SymId int component, @AstId int value, @Position int position) {
    if (syms.has(component, SymFlag.POINTER)) {
      return exprs.pointers.checkTarget(component, value, false, position);
    }
    boolean allocatable =
        syms.has(component, SymFlag.ALLOCATABLE) && !syms.has(component, SymFact.SIZED_BY_LENGTH);
    if (allocatable && exprs.pointers.isNull(value)) {
      return exprs.pointers.nullFor(component);
    }
    int converted =
        exprs.convertForAssignment(
            exprs.requireValue(value, position), syms.type(component), position);
    int shape = ast.shape(converted);
    if (shape != NONE && syms.shape(component) == NONE) {
      if (comp.options.has(Switch.PERMISSIVE)
          && comp.shapes.constantSize(shape) == 1
          && ast.alias(converted) != NONE) {
        messages.arrayAsScalar(position);
        return build.constant(comp.constants.element(ast.alias(converted), 0));
      }
      messages.notScalar(position);
      return build.error();
    }
    if (allocatable && shape == NONE && syms.shape(component) != NONE) {
      return exprs.wrongType(converted, "an array", position);
    }
    return exprs.checkConformance(syms.shape(component), shape, position)
        ? converted
        : build.error();
  }

  private @AstId int defaultValue(@SymId int component, @Position int position) {
    if (syms.has(component, SymFact.LENGTH_PARAMETER)
        || syms.has(component, SymFact.SIZED_BY_LENGTH)
        || (types.hasLengths(syms.type(component))
            && !comp.symbols.isPointerOrAllocatable(component))) {
      return NONE; // Giving the object its lengths sets these up.
    }
    int value = syms.value(component);
    if (syms.has(component, SymFlag.ALLOCATABLE) || comp.consts.is(value, ConstKind.NULL)) {
      return exprs.pointers.nullFor(component);
    }
    int type = syms.type(component);
    if (value == NONE && types.isDerived(type) && !syms.has(component, SymFlag.POINTER)) {
      return construct(type, new SymMap<>(), position);
    }
    if (value == NONE && comp.symbols.isProcedure(component)) {
      messages.procedureComponentOmitted(position, syms.name(component));
      return exprs.pointers.nullFor(component);
    }
    if (value == NONE) {
      messages.missingComponent(position, syms.name(component), syms.name(syms.owner(component)));
      return build.error();
    }
    return build.constant(value);
  }
}
