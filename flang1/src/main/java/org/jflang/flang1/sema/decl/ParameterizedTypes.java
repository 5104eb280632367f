package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SynId;

/**
 * Types with parameters. The definition is a template, which keeps its parse tree, in module files
 * too. Each set of KIND values makes an ordinary type of it; LEN values lie in each object.
 */
final class ParameterizedTypes extends DeclarationCheck {
  /** Where a template was defined. */
  private record Home(Scope scope, BindingRules rules) {}

  private record Key(@SymId int template, String name) {}

  private static final int MOST_NESTED_INSTANCES = 200;

  private final TypeMessages messages;
  private final SymMap<Home> homes = new SymMap<>();
  private final Map<Key, @SymId Integer> instances = new HashMap<>();
  private final List<BindingRules> unchecked = new ArrayList<>();
  private int openInstances;
  private int depth;

  ParameterizedTypes(DeclarationContext context) {
    super(context);
    messages = context.typeMessages;
  }

  boolean isTemplate(@SymId int type) {
    return syms.source(type) != NONE;
  }

  /** Makes a template of a type that has or inherits parameters; false for any other. */
  boolean declare(Scope scope, @SymId int type, @SynId int definition, BindingRules rules) {
    int parent = parentTemplate(scope, definition);
    if (parent == NONE && syn.typeDefinitionParametersCount(definition) == 0) {
      return false;
    }
    SymList parameters = new SymList();
    parameters.addAll(syms.typeParameters(parent));
    for (int name : syn.typeDefinitionParameters(definition)) {
      Declaration declaration = declarationOf(definition, context.text(name));
      if (declaration == null || named(parameters.toArray(), context.text(name)) != NONE) {
        messages.typeParameterUndeclared(syn.position(name), context.text(name));
        syms.set(type, SymFact.ERRONEOUS);
      } else {
        SymKind kind = declaration.isKind() ? SymKind.CONSTANT : SymKind.VARIABLE;
        parameters.add(comp.symbols.create(context.text(name), kind, type, syn.position(name)));
      }
    }
    checkTemplate(type, definition, parameters.toArray());
    syms.setSource(type, definition);
    syms.setTypeParameters(type, parameters.toArray());
    homes.put(type, new Home(scope, rules));
    return true;
  }

  /** What can be told without values for the parameters. */
  private void checkTemplate(@SymId int type, @SynId int definition, @SymId int[] parameters) {
    if (context.find(syn.typeDefinitionAttributes(definition), SynAttribute.BIND) != NONE) {
      context.constraints.conflict(
          syms.position(type), syms.name(type), "BIND(C)", "parameterized");
    }
    for (int statement : syn.typeDefinitionComponents(definition)) {
      if (syn.is(statement, SynKind.ATTRIBUTE_STATEMENT)
          && syn.attributeWhich(syn.attributeStatementAttribute(statement))
              == SynAttribute.SEQUENCE) {
        context.constraints.conflict(
            syms.position(type), syms.name(type), "SEQUENCE", "parameterized");
      } else if (declaresParameters(statement) && !syms.has(type, SymFact.ERRONEOUS)) {
        if (syn.typeDeclarationAttributesCount(statement) > 1) {
          context.constraints.outOfPlace(
              syn.position(statement), "another attribute", "beside KIND or LEN");
        }
        for (int item : syn.typeDeclarationEntities(statement)) {
          String name = context.text(syn.entityName(item));
          if (named(parameters, name) == NONE) {
            messages.typeParameterUndeclared(syn.position(item), name);
          }
        }
      }
    }
  }

  private @SymId int parentTemplate(Scope scope, @SynId int definition) {
    int attribute = context.find(syn.typeDefinitionAttributes(definition), SynAttribute.EXTENDS);
    int parent =
        attribute == NONE
            ? NONE
            : scope.peek(context.text(syn.attributeValue(attribute)), syn.position(attribute));
    return isTemplate(parent) ? parent : NONE;
  }

  private record Declaration(boolean isKind, @SynId int statement, @SynId int item) {}

  /** Null unless the definition declares the name KIND or LEN. */
  private Declaration declarationOf(@SynId int definition, String name) {
    for (int statement : syn.typeDefinitionComponents(definition)) {
      for (int item :
          declaresParameters(statement)
              ? syn.typeDeclarationEntities(statement)
              : new @SynId int[0]) {
        if (context.text(syn.entityName(item)).equals(name)) {
          return new Declaration(
              context.find(syn.typeDeclarationAttributes(statement), SynAttribute.KIND) != NONE,
              statement,
              item);
        }
      }
    }
    return null;
  }

  boolean declaresParameters(@SynId int statement) {
    return syn.is(statement, SynKind.TYPE_DECLARATION)
        && (context.find(syn.typeDeclarationAttributes(statement), SynAttribute.KIND) != NONE
            || context.find(syn.typeDeclarationAttributes(statement), SynAttribute.LEN) != NONE);
  }

  private @SymId int named(@SymId int[] parameters, String name) {
    for (int parameter : parameters) {
      if (syms.name(parameter).equals(name)) {
        return parameter;
      }
    }
    return NONE;
  }

  /** The data type of a template with its written parameters; the error type after a message. */
  @DtypeId
  int resolve(
      Scope scope,
      @SymId int template,
      @SynId int[] written,
      boolean polymorphic,
      @Position int position) {
    int errors = comp.diagnostics.errorCount();
    Map<String, @AstId Integer> values = valuesOf(scope, template, written);
    if (values == null) {
      return types.error;
    }
    if (++depth > MOST_NESTED_INSTANCES) {
      messages.endlessInstances(position, syms.name(template), MOST_NESTED_INSTANCES);
    }
    int instance = instantiate(template, values, position);
    depth--;
    if (instance == NONE || syms.has(instance, SymFact.ERRONEOUS)) {
      return types.error;
    }
    if (comp.diagnostics.errorCount() > errors) {
      messages.parametersGivenHere(position, syms.name(instance));
    }
    AstList lengths = new AstList();
    for (int parameter : types.lengthParameters(instance)) {
      String name = syms.name(parameter);
      if (!values.containsKey(name) && syms.definition(parameter) == NONE) {
        messages.typeParameterMissing(position, name, syms.name(template));
        return types.error;
      }
      int length = valueOr(values, name, syms.definition(parameter));
      lengths.add(
          length == NONE
              ? NONE
              : comp.build.folded(comp.build.convert(length, syms.type(parameter))));
    }
    return types.withLengths(instance, polymorphic, lengths.toArray());
  }

  /** NONE stands for `*` and `:`. Null after a message. */
  private Map<String, @AstId Integer> valuesOf(
      Scope scope, @SymId int template, @SynId int[] written) {
    @SymId int[] parameters = syms.typeParameters(template);
    Map<String, @AstId Integer> values = new HashMap<>();
    for (int i = 0; i < written.length; i++) {
      boolean isNamed = syn.is(written[i], SynKind.KEYWORD);
      if (!isNamed && i > 0 && syn.is(written[i - 1], SynKind.KEYWORD)) {
        context.constraints.outOfPlace(
            syn.position(written[i]),
            "a type parameter without a keyword",
            "after one that has one");
      }
      int parameter =
          isNamed
              ? named(parameters, context.text(syn.keywordName(written[i])))
              : i < parameters.length ? parameters[i] : NONE;
      if (parameter == NONE || values.containsKey(syms.name(parameter))) {
        messages.typeParameterSurplus(syn.position(written[i]), syms.name(template));
        return null;
      }
      int given = isNamed ? syn.keywordValue(written[i]) : written[i];
      int value = syn.isExpr(given) ? context.expressions.scalarInteger(scope, given) : NONE;
      if (context.expressions.failed(value)) {
        return null;
      }
      if (comp.symbols.is(parameter, SymKind.CONSTANT) && !comp.constants.isInteger(value)) {
        messages.kindNotConstant(syn.position(given));
        return null;
      }
      values.put(syms.name(parameter), value);
    }
    return values;
  }

  /** NONE after a message. */
  private @SymId int instantiate(
      @SymId int template, Map<String, @AstId Integer> values, @Position int position) {
    Home home = homeOf(template, position);
    int definition = syms.source(template);
    int parentTemplate = parentTemplate(home.scope(), definition);
    int parent = parentTemplate == NONE ? NONE : instantiate(parentTemplate, values, position);
    if (parentTemplate != NONE && parent == NONE) {
      return NONE;
    }
    Scope inner = home.scope().construct();
    SymList parameters = new SymList();
    for (int inherited : syms.typeParameters(parent)) {
      inner.bind(syms.name(inherited), inherited);
      parameters.add(inherited);
    }
    for (int i = parameters.size(); i < syms.typeParametersCount(template); i++) {
      int model = syms.typeParametersAt(template, i);
      int parameter = inner.declare(syms.name(model), syms.kind(model), syms.position(model));
      int given = valueOr(values, syms.name(model), NONE);
      inner.completeOnDemand(
          parameter,
          () -> evaluate(inner, parameter, declarationOf(definition, syms.name(model)), given));
      parameters.add(parameter);
    }
    String name = instanceName(inner, template, parameters.toArray(), position);
    if (name.isEmpty()) {
      return NONE;
    }
    Key key = new Key(template, name);
    if (!instances.containsKey(key)) {
      int instance =
          comp.symbols.create(name, SymKind.TYPE, syms.owner(template), syms.position(template));
      instances.put(key, instance);
      syms.setTemplate(instance, template);
      syms.setTypeParameters(instance, parameters.toArray());
      define(home, inner, instance, parent);
    }
    return instances.get(key);
  }

  private void define(Home home, Scope inner, @SymId int instance, @SymId int parent) {
    openInstances++;
    new CheckDerivedType(context, inner, instance, home.rules())
        .define(syms.source(syms.template(instance)), parent);
    unchecked.add(home.rules());
    openInstances--;
    while (openInstances == 0 && !unchecked.isEmpty()) {
      unchecked.remove(unchecked.size() - 1).checkIfDue();
    }
  }

  private static @AstId int valueOr(
      Map<String, @AstId Integer> values, String name, @AstId int otherwise) {
    return values.getOrDefault(name, otherwise);
  }

  private Home homeOf(@SymId int template, @Position int position) {
    if (!homes.containsKey(template)) {
      Scope scope = new AncestorScopes(context).scopeOf(syms.name(syms.owner(template)), position);
      BindingRules rules = new BindingRules(context, scope);
      rules.check();
      homes.put(template, new Home(scope, rules));
    }
    return homes.get(template);
  }

  /** Gives a KIND parameter its value, and a LEN parameter its default. */
  private void evaluate(
      Scope inner, @SymId int parameter, Declaration declaration, @AstId int given) {
    int type = context.typeSpecs.resolve(inner, syn.typeDeclarationType(declaration.statement()));
    syms.setType(parameter, type);
    if (!types.isInteger(type)) {
      if (type != types.error) {
        messages.typeParameterUndeclared(syms.position(parameter), syms.name(parameter));
      }
      context.spoil(parameter);
      return;
    }
    int written = syn.entityInitial(declaration.item());
    int value =
        declaration.isKind() && given != NONE
            ? given
            : context.expressions.constant(inner, written);
    if (value == NONE) {
      return;
    }
    value = context.expressions.asScalar(value, syn.position(written));
    value =
        comp.build.folded(
            context.expressions.convertForAssignment(value, type, syms.position(parameter)));
    if (!comp.constants.isInteger(value)) {
      context.spoil(parameter);
    } else if (declaration.isKind()) {
      syms.setValue(parameter, comp.ast.alias(value));
    } else {
      syms.setDefinition(parameter, value);
    }
  }

  /** The template's name with the KIND values; "" after a message. */
  private String instanceName(
      Scope inner, @SymId int template, @SymId int[] parameters, @Position int position) {
    StringJoiner kinds = new StringJoiner(",", "(", ")").setEmptyValue("");
    for (int parameter : parameters) {
      inner.complete(parameter);
      if (syms.has(parameter, SymFact.ERRONEOUS)) {
        return "";
      }
      if (comp.symbols.is(parameter, SymKind.CONSTANT)) {
        if (syms.value(parameter) == NONE) {
          messages.typeParameterMissing(position, syms.name(parameter), syms.name(template));
          return "";
        }
        kinds.add(Long.toString(comp.consts.integerLow(syms.value(parameter))));
      }
    }
    return syms.name(template) + kinds;
  }
}
