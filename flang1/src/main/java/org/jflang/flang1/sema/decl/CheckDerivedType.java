package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Layout;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/** Checks one derived type definition or STRUCTURE, and lays the type out. */
final class CheckDerivedType extends DeclarationCheck {
  static final Set<String> INTRINSIC_TYPE_NAMES =
      Set.of("integer", "real", "complex", "logical", "character", "doubleprecision");

  private static final Set<SynAttribute> COMPONENT_ATTRIBUTES =
      Set.of(
          SynAttribute.ALLOCATABLE,
          SynAttribute.CODIMENSION,
          SynAttribute.CONTIGUOUS,
          SynAttribute.DIMENSION,
          SynAttribute.EXTERNAL,
          SynAttribute.NOPASS,
          SynAttribute.PASS,
          SynAttribute.POINTER);

  private static final String FILLER = "%fill";

  private final TypeMessages messages;
  private final Scope scope;
  private final @SymId int type;
  private final BindingRules rules;
  private final SymList components = new SymList();
  private final Set<String> componentNames = new HashSet<>();
  private boolean privateByDefault;

  /** The parts of the type, or of the MAP that is being read. */
  private List<UnionLayout.Part> parts = new ArrayList<>();

  CheckDerivedType(DeclarationContext context, Scope scope, @SymId int type, BindingRules rules) {
    super(context);
    this.rules = rules;
    this.scope = scope;
    this.type = type;
    messages = context.typeMessages;
  }

  /** Only a parameterized type comes with its parent; for others that is NONE. */
  void define(@SynId int definition, @SymId int parent) {
    if (INTRINSIC_TYPE_NAMES.contains(syms.name(type))) {
      messages.intrinsicTypeName(syms.position(type), syms.name(type));
    }
    for (int attribute : syn.typeDefinitionAttributes(definition)) {
      applyAttribute(attribute, parent);
    }
    addLengthParameters();
    for (int statement : syn.typeDefinitionComponents(definition)) {
      addComponents(statement);
    }
    layOut();
    new CheckTypeBoundProcedures(context, scope, type, rules, componentNames)
        .define(syn.typeDefinitionBindings(definition));
    new TypeRules(context, scope, type).check(definition);
    new TypeProperties(comp).note(type);
  }

  void defineStructure(@SynId int definition) {
    syms.set(type, SymFlag.SEQUENCE);
    for (int statement : syn.structureComponents(definition)) {
      addComponents(statement);
    }
    layOut();
    new TypeProperties(comp).note(type);
  }

  private void layOut() {
    syms.setMembers(type, components.toArray());
    if (parts.stream().allMatch(part -> part.component() != NONE)) {
      comp.layout.placeMembers(type);
    } else {
      new UnionLayout(comp).place(type, parts);
    }
    syms.setValue(type, defaultValue());
  }

  private void addLengthParameters() {
    for (int parameter : syms.typeParameters(type)) {
      componentNames.add(syms.name(parameter));
      if (comp.symbols.is(parameter, SymKind.VARIABLE) && syms.container(parameter) == NONE) {
        int component = place(syms.name(parameter), syms.position(parameter));
        syms.setType(component, syms.type(parameter));
        syms.set(component, SymFact.LENGTH_PARAMETER);
        syms.setContainer(parameter, component);
        syms.set(type, SymFact.HAS_LENGTHS);
      }
    }
  }

  private void applyAttribute(@SynId int attribute, @SymId int parent) {
    switch (syn.attributeWhich(attribute)) {
      case ABSTRACT -> syms.set(type, SymFlag.ABSTRACT);
      case BIND -> syms.set(type, SymFlag.BIND_C);
      case EXTENDS -> extend(syn.attributeValue(attribute), parent);
      case PUBLIC, PRIVATE -> {}
      default ->
          context.nameMessages.attributeMisplaced(
              syn.position(attribute), syn.attributeWhich(attribute).name(), "on a derived type");
    }
  }

  private void extend(@SynId int name, @SymId int known) {
    int parent = known != NONE ? known : context.typeSpecs.typeNamed(scope, name, true);
    if (parent == NONE) {
      syms.set(type, SymFact.ERRONEOUS);
      return;
    }
    if (!context.isExtensible(parent)) {
      messages.notExtensible(syn.position(name), syms.name(parent));
    }
    int component = newComponent(name);
    syms.set(component, SymFact.PARENT);
    syms.setType(component, types.derived(parent));
    if (isLaidOut(component)) {
      inheritNames(parent);
      inheritDefault(component);
    } else {
      syms.clear(component, SymFact.PARENT);
    }
  }

  /** A private component that is out of reach here leaves its name free. */
  private void inheritNames(@SymId int parent) {
    for (int ancestor = parent; ancestor != NONE; ancestor = types.parentOf(ancestor)) {
      for (int member : syms.members(ancestor)) {
        if (!context.expressions.isHidden(scope, member)) {
          componentNames.add(syms.name(member));
        }
      }
    }
  }

  private void addComponents(@SynId int statement) {
    switch (syn.kind(statement)) {
      case TYPE_DECLARATION -> {
        for (int item : syn.typeDeclarationEntities(statement)) {
          if (!context.parameterized.declaresParameters(statement)) {
            addComponent(statement, syn.typeDeclarationAttributes(statement), item);
          } else if (!syms.has(
              scope.lookupLocal(context.text(syn.entityName(item))), SymFact.GENERATED)) {
            messages.typeParameterUndeclared(
                syn.position(item), context.text(syn.entityName(item)));
          }
        }
      }
      case PROCEDURE_DECLARATION -> {
        for (int item : syn.procedureDeclarationEntities(statement)) {
          addComponent(statement, syn.procedureDeclarationAttributes(statement), item);
        }
      }
      case ATTRIBUTE_STATEMENT -> {
        SynAttribute which = syn.attributeWhich(syn.attributeStatementAttribute(statement));
        privateByDefault |= which == SynAttribute.PRIVATE;
        if (which == SynAttribute.SEQUENCE) {
          syms.set(type, SymFlag.SEQUENCE);
        }
      }
      case UNION -> addUnion(statement);
      case STRUCTURE -> addFields(statement);
      default -> {}
    }
  }

  private void addUnion(@SynId int union) {
    List<UnionLayout.Part> outer = parts;
    List<List<UnionLayout.Part>> maps = new ArrayList<>();
    for (int map : syn.unionMaps(union)) {
      parts = new ArrayList<>();
      maps.add(parts);
      for (int statement : syn.mapComponents(map)) {
        addComponents(statement);
      }
    }
    parts = outer;
    parts.add(new UnionLayout.Part(NONE, maps));
  }

  /** The components that a nested STRUCTURE declares. */
  private void addFields(@SynId int structure) {
    int inner;
    if (syn.structureName(structure) == NONE) {
      String name = syms.name(type) + "$" + components.size();
      inner = comp.symbols.create(name, SymKind.TYPE, scope.owner(), syn.position(structure));
      new CheckDerivedType(context, scope, inner, rules).defineStructure(structure);
    } else {
      inner = context.typeSpecs.typeNamed(scope, syn.structureName(structure), true);
    }
    for (int item : syn.structureFields(structure)) {
      Entity entity = new Entity(newComponent(syn.entityName(item)), syn.position(item));
      syms.setType(entity.sym, inner == NONE ? types.error : types.derived(inner));
      new CheckAttributes(context).addAll(entity, new @SynId int[0], item);
      completeComponent(entity, item);
    }
  }

  private @SymId int newComponent(@SynId int name) {
    String text = context.text(name);
    if (!componentNames.add(text) && !text.equals(FILLER)) {
      messages.componentRepeated(syn.position(name), text, syms.name(type));
    }
    return place(text, syn.position(name));
  }

  private @SymId int place(String name, @Position int position) {
    components.add(comp.symbols.create(name, SymKind.COMPONENT, type, position));
    parts.add(new UnionLayout.Part(components.last(), List.of()));
    return components.last();
  }

  private void addComponent(@SynId int statement, @SynId int[] attributes, @SynId int item) {
    int component = newComponent(syn.entityName(item));
    Entity entity = new Entity(component, syn.position(item));
    new CheckAttributes(context).declare(entity, statement, item);
    if (context.isPrivate(attributes, privateByDefault)) {
      syms.set(component, SymFlag.PRIVATE);
    }
    completeComponent(entity, item);
    if (entity.has(SynAttribute.EXTERNAL)) {
      rules.addPassing(component, attributes);
    }
  }

  private void completeComponent(Entity entity, @SynId int item) {
    int component = entity.sym;
    new EntityCompleter(context, scope).complete(entity);
    if (!checkComponent(entity) || !new CoarrayRules(context).check(entity)) {
      context.spoil(component);
    } else if (!entity.has(SynAttribute.EXTERNAL) && !hasConstantSize(component)) {
      holdIndirectly(entity);
    } else if (entity.has(SynAttribute.ALLOCATABLE)) {
      syms.setValue(component, comp.consts.newNull(types.address));
    } else if (entity.initializer != NONE) {
      syms.setValue(component, new CheckInitializers(context).valueOf(scope, entity));
    } else if (syn.entityDataCount(item) > 0) {
      syms.setValue(component, new CheckInitializers(context).listedValue(scope, component, item));
    } else {
      inheritDefault(component);
    }
  }

  private boolean checkComponent(Entity entity) {
    int component = entity.sym;
    String name = syms.name(component);
    for (SynAttribute attribute : entity.attributes) {
      boolean passes = attribute == SynAttribute.PASS || attribute == SynAttribute.NOPASS;
      if (!COMPONENT_ATTRIBUTES.contains(attribute)
          || (passes && !entity.has(SynAttribute.EXTERNAL))) {
        context.nameMessages.attributeMisplaced(
            entity.position, CheckAttributes.spelling(attribute), "on a component");
        return false;
      }
    }
    if (entity.has(SynAttribute.EXTERNAL)) {
      if (!entity.has(SynAttribute.POINTER)) {
        context.entityMessages.needsPointer(entity.position, name, "a component");
      }
      return entity.has(SynAttribute.POINTER);
    }
    if (syms.has(component, SymFact.ERRONEOUS) || !context.typeSpecs.checkFits(entity)) {
      return false;
    }
    if (!hasConstantSize(component) && !isSizedByLength(component)) {
      messages.componentNotConstant(entity.position, name);
    } else if (entity.has(SynAttribute.ALLOCATABLE) && entity.initializer != NONE) {
      context.entityMessages.notFor(entity.position, name, "ALLOCATABLE", "initialised");
    } else {
      return comp.symbols.isPointerOrAllocatable(component)
          || (isLaidOut(component) && keepsSequence(component));
    }
    return false;
  }

  /** Whether a component's bounds and length are expressions in the type's LEN parameters alone. */
  private boolean isSizedByLength(@SymId int component) {
    AstList sizes = new AstList();
    sizes.addAll(comp.shd.lowers(syms.shape(component)));
    sizes.addAll(comp.shd.uppers(syms.shape(component)));
    if (types.isCharacter(syms.type(component))) {
      if (!types.hasLengthForm(syms.type(component), LengthForm.EXPLICIT)) {
        return false;
      }
      sizes.add(comp.dtypes.characterLength(syms.type(component)));
    }
    return !AstWalker.walk(
        comp.ast,
        (expr, walk) -> {
          if (comp.ast.alias(expr) != NONE) {
            return;
          }
          if (comp.ast.is(expr, AstKind.IDENT)
              && !syms.has(syms.container(comp.ast.identSym(expr)), SymFact.LENGTH_PARAMETER)) {
            walk.stop();
          }
          walk.enter(expr);
        },
        sizes.toArray());
  }

  /** So that the type has one size, whatever its LEN parameters are. */
  private void holdIndirectly(Entity entity) {
    int component = entity.sym;
    int declaredType = syms.type(component);
    int declared =
        comp.symbols.create(syms.name(component), SymKind.COMPONENT, type, entity.position);
    syms.setType(declared, declaredType);
    syms.setShape(declared, syms.shape(component));
    syms.setTemplate(component, declared);
    if (comp.symbols.isPointerOrAllocatable(component)) {
      syms.setType(component, types.characterOfUnknownLength(types.kind(declaredType)));
      if (entity.has(SynAttribute.ALLOCATABLE)) {
        syms.setValue(component, comp.consts.newNull(types.address));
      } else if (entity.initializer != NONE) {
        syms.setValue(component, new CheckInitializers(context).valueOf(scope, entity));
      }
      return;
    }
    if (entity.initializer != NONE) {
      syms.setValue(declared, new CheckInitializers(context).elementValue(scope, entity));
    }
    syms.set(component, SymFact.SIZED_BY_LENGTH);
    syms.set(component, SymFlag.ALLOCATABLE);
    syms.setValue(component, comp.consts.newNull(types.address));
    if (syms.shape(component) != NONE) {
      syms.setForm(component, ArrayForm.DEFERRED);
      syms.setShape(component, comp.shapes.deferred(comp.symbols.rank(component)));
    }
    if (types.hasVariableLength(declaredType)) {
      syms.setType(
          component, comp.dtypes.newCharacter(types.kind(declaredType), LengthForm.DEFERRED, NONE));
    }
  }

  private boolean hasConstantSize(@SymId int component) {
    int componentType = syms.type(component);
    if (!comp.symbols.isPointerOrAllocatable(component)) {
      return comp.layout.dataBytes(component) != Layout.UNKNOWN;
    }
    return !types.hasVariableLength(componentType)
        || types.hasLengthForm(componentType, LengthForm.DEFERRED);
  }

  /** A type that is still being defined has no alignment yet. */
  private boolean isLaidOut(@SymId int component) {
    int inner = derivedTypeOf(component);
    if (inner != NONE && syms.alignment(inner) == 0) {
      messages.containsItself(syms.position(component), syms.name(component), syms.name(type));
      context.spoil(component);
      return false;
    }
    return true;
  }

  private boolean keepsSequence(@SymId int component) {
    int inner = derivedTypeOf(component);
    if (syms.has(type, SymFlag.SEQUENCE)
        && inner != NONE
        && !syms.has(inner, SymFlag.SEQUENCE)
        && !syms.has(inner, SymFlag.BIND_C)
        && !syms.has(inner, SymFact.IMPORTED)) {
      messages.componentNotSequence(
          syms.position(component), syms.name(component), syms.name(type));
      return false;
    }
    return true;
  }

  private @SymId int derivedTypeOf(@SymId int component) {
    int componentType = syms.type(component);
    return types.isDerived(componentType) ? comp.dtypes.derivedSym(componentType) : NONE;
  }

  private void inheritDefault(@SymId int component) {
    int inner = derivedTypeOf(component);
    if (inner != NONE && syms.value(inner) != NONE && !syms.has(component, SymFlag.POINTER)) {
      syms.setValue(
          component,
          context.values.fit(syms.value(inner), syms.type(component), syms.shape(component)));
    }
  }

  private @ConstId int defaultValue() {
    ConstList values = new ConstList();
    boolean any = false;
    for (int component : components.toArray()) {
      values.add(syms.value(component));
      any |= syms.value(component) != NONE;
    }
    return any ? comp.consts.newStructure(types.derived(type), values.toArray()) : NONE;
  }
}
