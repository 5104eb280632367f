package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.ComponentSizes;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/** Components, and telling elements, sections and substrings from function references. */
final class CheckDesignators extends ExpressionCheck {

  CheckDesignators(CheckExpressions exprs) {
    super(exprs);
  }

  /** `base(arguments)`. */
  @AstId
  int apply(Scope scope, @SynId int apply) {
    int base = syn.applyBase(apply);
    @SynId int[] arguments = syn.applyArguments(apply);
    int position = syn.position(apply);
    if (syn.is(base, SynKind.NAME)) {
      int sym = scope.lookup(syn.nameText(base), position);
      if (!exprs.names.isData(sym, arguments)) {
        return exprs.references.named(scope, sym, base, arguments, false);
      }
    }
    if (syn.is(base, SynKind.APPLY) && syn.is(syn.applyBase(base), SynKind.NAME)) {
      int template = scope.peek(syn.nameText(syn.applyBase(base)), position);
      if (syms.source(template) != NONE) {
        return exprs.structures.check(
            scope,
            template,
            syn.applyArguments(base),
            exprs.arguments.check(scope, arguments, false),
            position);
      }
    }
    int parent;
    if (syn.is(base, SynKind.COMPONENT)) {
      int object = exprs.entity(scope, syn.componentBase(base));
      int call = bound(scope, object, base, arguments, false);
      if (call != NONE) {
        return call;
      }
      parent = member(scope, object, base);
    } else {
      parent = exprs.entity(scope, base);
    }
    if (exprs.failed(parent)) {
      return parent;
    }
    int whole = comp.symbols.whole(parent);

    if (comp.symbols.isProcedure(whole)) {
      return exprs.references.throughComponent(scope, parent, arguments, false, position);
    }
    if (syms.form(whole) == ArrayForm.ASSUMED_RANK) {
      return exprs.requireValue(parent, position);
    }
    if (comp.dtypes.is(ast.type(parent), DtypeKind.ASSUMED)) {
      new AssociationMessages(comp.diagnostics).assumedTypePart(position, syms.name(whole));
    }
    if (comp.symbols.rank(whole) > 0) {
      return exprs.subscripts.subscript(scope, parent, arguments, position);
    }
    boolean isDesignator = ast.isLvalue(parent) || ast.is(parent, AstKind.CONSTANT);
    if (types.isCharacter(ast.type(parent)) && isDesignator) {
      return exprs.subscripts.substring(scope, parent, arguments, position);
    }
    if (whole != NONE) {
      messages.notAnArray(position, syms.name(whole));
      comp.notes.declaration(whole);
    } else {
      messages.misplacedList(position);
    }
    return build.error();
  }

  /** `CALL base%name(arguments)`. */
  @AstId
  int invoked(Scope scope, @SynId int component, @SynId int[] arguments) {
    int position = syn.position(component);
    if (!syn.is(component, SynKind.COMPONENT)) {
      messages.notADesignator(position);
      return build.error();
    }
    int object = exprs.entity(scope, syn.componentBase(component));
    int call = bound(scope, object, component, arguments, true);
    if (call != NONE) {
      return call;
    }
    int callee = member(scope, object, component);
    return exprs.failed(callee)
        ? callee
        : exprs.references.throughComponent(scope, callee, arguments, true, position);
  }

  /** The reference to a type-bound procedure; NONE if the object's type has none of that name. */
  private @AstId int bound(
      Scope scope,
      @AstId int object,
      @SynId int component,
      @SynId int[] arguments,
      boolean isCall) {
    int name = syn.componentName(component);
    int binding = binding(scope, object, name);
    if (binding == NONE) {
      return NONE;
    }
    if (!ast.isLvalue(object)) {
      messages.notADesignator(syn.position(name));
      return build.error();
    }
    exprs.associationRules.checkBoundObject(object, binding, syn.position(name));
    List<ActualArgument> actuals = exprs.arguments.check(scope, arguments, isCall);
    return exprs.bindings.reference(scope, object, binding, actuals, isCall, syn.position(name));
  }

  /** An extension may use the name of a private binding for a component. */
  private @SymId int binding(Scope scope, @AstId int object, @SynId int name) {
    int binding = exprs.bindings.find(scope, ast.type(object), syn.nameText(name));
    return binding == NONE
            || exprs.bindings.isAccessible(scope, binding)
            || search(comp.dtypes.derivedSym(ast.type(object)), syn.nameText(name)).isEmpty()
        ? binding
        : NONE;
  }

  /** `base%name` with no list after it. */
  @AstId
  int component(Scope scope, @SynId int component) {
    int object = exprs.entity(scope, syn.componentBase(component));
    int name = syn.componentName(component);
    if (binding(scope, object, name) != NONE) {
      if (comp.options.has(Switch.BINDING_WITHOUT_PARENTHESES)) {
        return bound(scope, object, component, new @SynId int[0], false);
      }
      messages.bindingAsValue(syn.position(name), syn.nameText(name));
      return build.error();
    }
    int member = member(scope, object, component);
    if (exprs.subscripts.hasArrayParent(member)
        && comp.symbols.rank(ast.memberComponent(member)) > 0) {
      messages.twoArrayParts(syn.position(component));
      return build.error();
    }
    return member;
  }

  private @AstId int member(Scope scope, @AstId int base, @SynId int component) {
    String name = syn.nameText(syn.componentName(component));
    int position = syn.position(syn.componentName(component));
    int type = ast.type(base);
    if (name.equals("kind")
        ? types.kind(type) != 0
        : name.equals("len") && types.isCharacter(type)) {
      return exprs.references.intrinsic(name, position, base);
    }
    int parameter = typeParameter(base, name, position);
    if (parameter != NONE) {
      return parameter;
    }
    int parent = exprs.requireValue(base, syn.position(component));
    if (exprs.failed(parent)) {
      return parent;
    }
    if (!ast.isLvalue(parent)) {
      messages.notADesignator(position);
      return build.error();
    }
    if (types.isComplex(type) && (name.equals("re") || name.equals("im"))) {
      return build.finish(
          ast.newComplexPart(
              types.real(types.kind(type)), ast.shape(parent), parent, name.equals("im")));
    }
    if (!types.isDerived(type)) {
      messages.notAStructure(position, name, types.describe(type));
      return build.error();
    }
    return select(scope, parent, name, position);
  }

  /** The value of an object's type parameter; NONE if its type has none of that name. */
  private @AstId int typeParameter(@AstId int object, String name, @Position int position) {
    int type = ast.type(object);
    int lengths = 0;
    for (int parameter :
        syms.typeParameters(types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE)) {
      boolean isKind = comp.symbols.is(parameter, SymKind.CONSTANT);
      if (syms.name(parameter).equals(name)) {
        return isKind
            ? build.constant(syms.value(parameter))
            : length(object, parameter, lengths, position);
      }
      lengths += isKind ? 0 : 1;
    }
    return NONE;
  }

  private @AstId int length(
      @AstId int object, @SymId int parameter, int place, @Position int position) {
    int declared = comp.dtypes.derivedLengths(ast.type(object));
    if (declared != NONE && comp.constants.isInteger(comp.argt.argument(declared, place))) {
      return comp.argt.argument(declared, place);
    }
    int held = exprs.requireValue(object, position);
    if (exprs.failed(held)) {
      return held;
    }
    if (ast.shape(held) != NONE) {
      return build.intrinsic(
          syms.type(parameter), NONE, Intrinsic.LENGTH_PARAMETER, held, build.index(place));
    }
    for (int component :
        search(comp.dtypes.derivedSym(ast.type(object)), syms.name(parameter)).toArray()) {
      held = build.member(held, component);
    }
    return build.parens(held);
  }

  private @AstId int select(Scope scope, @AstId int parent, String name, @Position int position) {
    @SymId int[] path = pathTo(scope, comp.dtypes.derivedSym(ast.type(parent)), name, position);
    if (path.length == 0) {
      return build.error();
    }
    if (ast.shape(parent) != NONE
        && comp.symbols.isPointerOrAllocatable(path[path.length - 1])
        && !syms.has(path[path.length - 1], SymFact.SIZED_BY_LENGTH)) {
      messages.pointerOfArray(position, name);
      return build.error();
    }
    int selected = parent;
    for (int component : path) {
      selected =
          syms.has(component, SymFact.SIZED_BY_LENGTH)
              ? sized(selected, component, position)
              : build.member(selected, component);
    }
    return selected;
  }

  /** A sized component of a constant becomes a named constant, which can carry its bounds. */
  private @AstId int sized(@AstId int parent, @SymId int component, @Position int position) {
    int structure = ast.alias(parent);
    int value = NONE;
    for (int i = 0;
        comp.consts.is(structure, ConstKind.STRUCTURE)
            && i < comp.consts.structureComponentsCount(structure);
        i++) {
      if (syms.membersAt(comp.dtypes.derivedSym(comp.consts.type(structure)), i) == component) {
        value = comp.consts.structureComponentsAt(structure, i);
      }
    }
    if (value == NONE) {
      return build.member(parent, component);
    }
    ComponentSizes sizes = ComponentSizes.ofConstant(comp, structure);
    int constant = comp.symbols.create(syms.name(component), SymKind.CONSTANT, NONE, position);
    syms.setType(constant, comp.consts.type(value));
    syms.setShape(constant, sizes.shape(component));
    syms.setForm(constant, syms.shape(constant) == NONE ? ArrayForm.SCALAR : ArrayForm.EXPLICIT);
    syms.setValue(constant, value);
    return build.ident(constant);
  }

  /** The parent components that lead to a component, then itself; nothing after a message. */
  @SymId
  int[] pathTo(Scope scope, @SymId int type, String name, @Position int position) {
    SymList path = search(type, name);
    if (path.isEmpty() && !syms.has(type, SymFact.ERRONEOUS)) {
      messages.unknownComponent(position, name, syms.name(type));
      comp.notes.spelling(position, name, () -> memberNames(type));
    }
    return !path.isEmpty() && isAccessible(scope, path.last(), position)
        ? path.toArray()
        : new @SymId int[0];
  }

  private Collection<String> memberNames(@SymId int type) {
    SymList members = new SymList();
    members.addAll(syms.bindings(type));
    for (int level = type; level != NONE; level = types.parentOf(level)) {
      members.addAll(syms.members(level));
      members.addAll(syms.generics(level));
    }
    List<String> names = new ArrayList<>();
    for (int member : members.toArray()) {
      names.add(syms.name(member));
    }
    return names;
  }

  private SymList search(@SymId int type, String name) {
    SymList path = new SymList();
    for (int level = type; level != NONE; level = types.parentOf(level)) {
      for (int component : syms.members(level)) {
        if (syms.name(component).equals(name)) {
          path.add(component);
          return path;
        }
      }
      if (types.parentOf(level) != NONE) {
        path.add(syms.membersAt(level, 0));
      }
    }
    return new SymList();
  }

  /** Complains, and gives false, if a component is private to a module that this is not in. */
  boolean isAccessible(Scope scope, @SymId int component, @Position int position) {
    int type = syms.owner(component);
    if (exprs.isHidden(scope, component)) {
      messages.privateComponent(position, syms.name(component), syms.name(type));
      return false;
    }
    return !syms.has(component, SymFact.ERRONEOUS);
  }
}
