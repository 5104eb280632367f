package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.sema.directive.CheckDeclarativeDirectives;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/**
 * One specification part. All its names are entered first, with what each statement says about
 * them. Then each is completed, in order or when another needs it, so the order of the declarations
 * does not matter.
 */
final class SpecificationPart extends DeclarationCheck {
  private static final Set<SynAttribute> DATA_ATTRIBUTES =
      EnumSet.complementOf(EnumSet.of(SynAttribute.OPTIONAL));

  final DeclaredEntities entities;
  final Accessibility accessibility;
  final BindingRules bindingRules;

  private final Scope scope;
  private final CheckAttributes attributes;
  private final CheckUseAndImport associations;
  private final CheckGenerics generics;
  private final CheckNamelists namelists;
  private final IgnoreTkr ignored;
  private final StorageDeclarations storage;
  private final SynList hostAttributeStatements = new SynList();
  private final SynList structures = new SynList();
  private final SymMap<@SynId Integer> typeDefinitions = new SymMap<>();

  private final LocalVariables locals;
  private final SynList directives = new SynList();
  private boolean savesAll;

  /** Names that have only a type, so that their first use tells whether they are variables. */
  private final List<Entity> undecided = new ArrayList<>();

  private @SynId int[] ownStatements = {};

  SpecificationPart(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
    entities = new DeclaredEntities(context, scope);
    accessibility = new Accessibility(context, scope);
    bindingRules = new BindingRules(context, scope);
    attributes = new CheckAttributes(context);
    associations = new CheckUseAndImport(context, scope);
    generics = new CheckGenerics(context, scope, entities);
    namelists = new CheckNamelists(context, scope);
    ignored = new IgnoreTkr(context, scope);
    storage = new StorageDeclarations(context, scope, entities);
    locals = new LocalVariables(context, scope, entities);
  }

  /** USE and IMPORT, which come before a heading's names. */
  void associate(@SynId int[] statements) {
    ownStatements = statements;
    associations.enter(statements);
  }

  /** Enters what the statements declare, and what declarations among the executable ones do. */
  void enter(@SynId int[] statements, @SynId int[] executables) {
    for (int statement : statements) {
      enter(statement);
    }
    for (int statement : executables) {
      enterWithin(statement);
    }
    for (int type : typeDefinitions.keys()) {
      defineType(type, typeDefinitions.get(type));
    }
    for (int statement : structures.toArray()) {
      structure(statement);
    }
    for (int statement : hostAttributeStatements.toArray()) {
      volatileOrAsynchronous(statement);
    }
    ignored.apply();
    accessibility.declareRest(entities);
    EntityCompleter completer = new EntityCompleter(context, scope);
    for (Entity entity : entities.all()) {
      classify(entity);
      scope.completeOnDemand(
          entity.sym,
          () -> {
            completer.complete(entity);
            locals.completed(entity.sym);
          });
    }
    associations.applyImplicitRules();
    new StatementPlaces(context, scope).check(statements, executables);
    new ImportRules(context, scope).check(statements);
  }

  private void enterWithin(@SynId int node) {
    if (syn.isSpecification(node) && !syn.is(node, SynKind.LABELED)) {
      if (!syn.is(node, SynKind.OPENMP)) {
        enter(node);
      }
    } else if (!syn.isArgument(node) && !syn.is(node, SynKind.BLOCK)) {
      syn.forEachChild(node, this::enterWithin);
    }
  }

  private void enter(@SynId int statement) {
    comp.diagnostics.workingOn(syn.position(statement));
    switch (syn.kind(statement)) {
      case TYPE_DECLARATION ->
          declaration(
              statement,
              syn.typeDeclarationAttributes(statement),
              syn.typeDeclarationEntities(statement));
      case PROCEDURE_DECLARATION ->
          declaration(
              statement,
              syn.procedureDeclarationAttributes(statement),
              syn.procedureDeclarationEntities(statement));
      case ATTRIBUTE_STATEMENT -> attributeStatement(statement);
      case TYPELESS_PARAMETER -> typelessParameters(statement);
      case CRAY_POINTERS -> crayPointers(statement);
      case COMMON -> storage.common(statement);
      case EQUIVALENCE -> storage.equivalence(statement);
      case DATA -> storage.data(statement);
      case NAMELIST -> namelists.declare(statement, entities);
      case INTERFACE -> interfaceBlock(statement);
      case GENERIC -> {
        accessibility.declare(syn.genericName(statement), syn.genericAttributes(statement));
        generics.add(syn.genericName(statement), syn.genericSpecifics(statement));
      }
      case TYPE_DEFINITION -> typeDefinition(statement);
      case ENUM -> enumeration(statement);
      case STRUCTURE -> structures.add(statement);
      case OPENMP -> directives.add(statement);
      case DIRECTIVE -> ignored.add(statement);
      case LABELED -> enter(syn.labeledStatement(statement));
      default -> {}
    }
  }

  private void declaration(@SynId int statement, @SynId int[] written, @SynId int[] items) {
    for (int item : items) {
      attributes.declare(entities.named(syn.entityName(item)), statement, item);
      accessibility.declare(syn.entityName(item), written);
      if (syn.entityDataCount(item) > 0) {
        storage.initializer(item);
      }
    }
  }

  private void attributeStatement(@SynId int statement) {
    int attribute = syn.attributeStatementAttribute(statement);
    @SynId int[] items = syn.attributeStatementEntities(statement);
    switch (syn.attributeWhich(attribute)) {
      case PUBLIC, PRIVATE -> accessibility.statement(attribute, items);
      case VOLATILE, ASYNCHRONOUS -> hostAttributeStatements.add(statement);
      case SEQUENCE ->
          context.nameMessages.attributeMisplaced(
              syn.position(statement), "SEQUENCE", "outside a derived type");
      default -> {
        if (syn.attributeStatementBlocksCount(statement) > 0) {
          storage.blockAttribute(statement);
        } else if (items.length == 0) {
          savesAll |= syn.attributeWhich(attribute) != SynAttribute.AUTOMATIC;
        }
        for (int item : items) {
          give(attribute, item);
        }
      }
    }
  }

  private void give(@SynId int attribute, @SynId int item) {
    int name = syn.entityName(item);
    for (int used : scope.used().find(context.text(name))) {
      if (syn.attributeWhich(attribute) == SynAttribute.INTRINSIC
          && comp.symbols.is(used, SymKind.INTRINSIC)) {
        return;
      }
    }
    attributes.addAll(entities.named(name), new @SynId int[] {attribute}, item);
  }

  /** These two may be given to a variable of the host or of a module, without hiding it. */
  private void volatileOrAsynchronous(@SynId int statement) {
    int attribute = syn.attributeStatementAttribute(statement);
    for (int item : syn.attributeStatementEntities(statement)) {
      String name = context.text(syn.entityName(item));
      int outer = scope.lookupLocal(name) == NONE ? scope.peek(name, syn.position(item)) : NONE;
      if (comp.symbols.is(outer, SymKind.VARIABLE) || comp.symbols.is(outer, SymKind.UNKNOWN)) {
        boolean isVolatile = syn.attributeWhich(attribute) == SynAttribute.VOLATILE;
        if (isVolatile
            && (comp.symbols.corank(outer) > 0 || types.holdsCoarray(syms.type(outer)))) {
          context.constraints.conflict(
              syn.position(item), name, "a coarray of another scope", "made VOLATILE");
        }
        syms.set(outer, isVolatile ? SymFlag.VOLATILE : SymFlag.ASYNCHRONOUS);
      } else {
        give(attribute, item);
      }
    }
  }

  private void typelessParameters(@SynId int statement) {
    for (int item : syn.typelessParameterEntities(statement)) {
      Entity entity = entities.named(syn.entityName(item));
      entity.takesTypeOfValue = true;
      attributes.add(entity, SynAttribute.PARAMETER, item);
      attributes.addAll(entity, new @SynId int[0], item);
    }
  }

  private void crayPointers(@SynId int statement) {
    for (int i = 0; i < syn.crayPointersPointersCount(statement); i++) {
      Entity pointer = entities.named(syn.crayPointersPointersAt(statement, i));
      pointer.isCrayPointer = true;
      int item = syn.crayPointersPointeesAt(statement, i);
      Entity pointee = entities.named(syn.entityName(item));
      attributes.addAll(pointee, new @SynId int[0], item);
      syms.set(pointee.sym, SymFlag.CRAY_POINTEE);
      syms.setContainer(pointee.sym, pointer.sym);
    }
  }

  private void interfaceBlock(@SynId int block) {
    SynList specifics = new SynList();
    for (int body : syn.interfaceBodies(block)) {
      int name = syn.unitName(body);
      Entity entity = entities.named(name);
      if (entity.interfaceBody != null) {
        context.redefined(entity.sym, syn.position(name));
        continue;
      }
      attributes.add(entity, SynAttribute.EXTERNAL, name);
      syms.set(entity.sym, SymFlag.INTERFACE_BODY);
      if (syn.interfaceIsAbstract(block)) {
        syms.set(entity.sym, SymFlag.ABSTRACT);
      }
      Scope inner = scope.interfaceBody(entity.sym);
      if (SeparateProcedure.isMarked(context, body) && context.maySeparate(scope, body)) {
        syms.clear(entity.sym, SymFlag.EXTERNAL);
        syms.set(entity.sym, SymFlag.SEPARATE);
        inner.importAll(true);
        accessibility.exportPrivateNames();
      }
      entity.interfaceBody = new ScopingUnit(context, inner, body);
      specifics.add(name);
    }
    specifics.addAll(syn.interfaceProcedures(block));
    if (syn.interfaceGeneric(block) != NONE) {
      generics.add(syn.interfaceGeneric(block), specifics.toArray());
      generics.requireModuleProcedures(syn.interfaceOfModules(block));
    } else if (syn.interfaceProceduresCount(block) > 0) {
      context.procedureMessages.procedureListWithoutGeneric(
          syn.position(syn.interfaceProceduresAt(block, 0)));
    }
  }

  private void typeDefinition(@SynId int definition) {
    int name = syn.typeDefinitionName(definition);
    int type = entities.declare(name, SymKind.TYPE);
    accessibility.declare(name, syn.typeDefinitionAttributes(definition));
    typeDefinitions.put(type, definition);
  }

  private void defineType(@SymId int type, @SynId int definition) {
    if (context.parameterized.declare(scope, type, definition, bindingRules)) {
      accessibility.exportPrivateNames();
    } else {
      scope.completeOnDemand(
          type,
          () -> new CheckDerivedType(context, scope, type, bindingRules).define(definition, NONE));
    }
  }

  /** The structures and constants that a STRUCTURE holds belong to the scope around it. */
  private void structure(@SynId int node) {
    switch (syn.kind(node)) {
      case STRUCTURE -> {
        if (syn.structureName(node) != NONE) {
          int type = entities.declareStructure(syn.structureName(node));
          scope.completeOnDemand(
              type,
              () -> new CheckDerivedType(context, scope, type, bindingRules).defineStructure(node));
        }
        syn.forEachChild(node, this::structure);
      }
      case UNION, MAP -> syn.forEachChild(node, this::structure);
      case ATTRIBUTE_STATEMENT, TYPELESS_PARAMETER -> enter(node);
      default -> {}
    }
  }

  private void enumeration(@SynId int definition) {
    new CheckEnumeration(context, scope, definition).declare(entities, accessibility);
  }

  private void classify(Entity entity) {
    int sym = entity.sym;
    if (entity.has(SynAttribute.EXTERNAL)) {
      syms.setKind(sym, SymKind.PROCEDURE);
    } else if (entity.has(SynAttribute.INTRINSIC)) {
      syms.setKind(sym, SymKind.INTRINSIC);
    } else if (entity.has(SynAttribute.PARAMETER)) {
      syms.setKind(sym, SymKind.CONSTANT);
    } else if (isData(entity)) {
      syms.setKind(sym, SymKind.VARIABLE);
    }
  }

  private boolean isData(Entity entity) {
    return entity.hasStorage
        || entity.isCrayPointer
        || entity.initializer != NONE
        || !Collections.disjoint(entity.attributes, DATA_ATTRIBUTES)
        || syms.has(entity.sym, SymFlag.RESULT)
        || syms.has(entity.sym, SymFlag.CRAY_POINTEE)
        || (comp.symbols.is(scope.owner(), SymKind.MODULE) && !namesIntrinsicGeneric(entity));
  }

  /** In `real sin; interface sin`, the name is not a variable's. */
  private boolean namesIntrinsicGeneric(Entity entity) {
    String name = syms.name(entity.sym);
    return scope.entities(name).length > 1 && context.intrinsics.isIntrinsic(name);
  }

  /**
   * Completes every declaration. The dummies come first: a result's length may refer to a generic
   * of which this procedure is a specific.
   */
  void complete() {
    for (int dummy : syms.members(scope.owner())) {
      scope.complete(dummy);
    }
    for (int sym : scope.declared()) {
      if (entities.of(sym) != null
          || comp.symbols.is(sym, SymKind.TYPE)
          || comp.symbols.is(sym, SymKind.CONSTANT)) {
        comp.diagnostics.workingOn(syms.position(sym));
        scope.complete(sym);
      }
    }
    namelists.resolve();
    accessibility.markPrivate();
  }

  /** Checks each entity and sets up storage, for when every type in sight is laid out. */
  void check() {
    EntityRules rules = new EntityRules(context, scope, entities);
    CheckInitializers initializers = new CheckInitializers(context);
    for (Entity entity : entities.all()) {
      if (entity.initializer != NONE && !comp.symbols.is(entity.sym, SymKind.CONSTANT)) {
        syms.set(entity.sym, SymFlag.SAVE);
      }
    }
    for (Entity entity : entities.all()) {
      comp.diagnostics.workingOn(entity.position);
      if (savesAll) {
        if (entity.has(SynAttribute.SAVE)) {
          comp.messages.nonstandard(entity.position, "SAVE beside a SAVE without a list");
        }
        locals.saveIfAllowed(entity.sym);
      }
      rules.check(entity);
      if (comp.symbols.is(entity.sym, SymKind.UNKNOWN)) {
        undecided.add(entity);
      }
      if (entity.initializer != NONE && !comp.symbols.is(entity.sym, SymKind.CONSTANT)) {
        int value = initializers.valueOf(scope, entity);
        if (value != NONE) {
          context.storage.initialize(entity.sym, value);
        }
      }
    }
    storage.associate();
    new StatementOrder(context, scope).check(ownStatements);
    namelists.checkAccess();
    new Interoperability(context, scope).checkLabels(entities.all());
    for (int directive : directives.toArray()) {
      new CheckDeclarativeDirectives(comp, context.expressions, scope).check(directive);
    }
  }

  /** Makes a variable of a name that nothing has used as anything else. */
  void settle(@SymId int sym) {
    if (comp.symbols.is(sym, SymKind.UNKNOWN)) {
      syms.setKind(sym, SymKind.VARIABLE);
      scope.applyImplicitType(sym, syms.position(sym));
      if (entities.of(sym) != null) {
        new EntityRules(context, scope, entities).check(entities.of(sym));
      }
    }
  }

  /** For when all the statements that can see this scope have been checked. */
  void finish() {
    generics.check();
    undecided.stream()
        .filter(entity -> comp.symbols.is(entity.sym, SymKind.VARIABLE))
        .forEach(new EntityRules(context, scope, entities)::check);
    for (int sym : scope.declared()) {
      settle(sym);
      if (savesAll) {
        locals.saveIfAllowed(sym);
      }
    }
    entities.all().forEach(new PureRules(context, scope)::checkFinalization);
    storage.initialize();
    locals.list();
    if (!syms.has(scope.owner(), SymFlag.INTERFACE_BODY)) {
      context.expressions.advice.checkNames(scope);
      for (Entity entity : entities.all()) {
        if (entity.initializer != NONE
            && !savesAll
            && !entity.has(SynAttribute.SAVE)
            && !entity.has(SynAttribute.STATIC)) {
          context.expressions.advice.checkInitialized(entity.sym);
        }
      }
      context.storage.finish(scope);
      locals.list();
    }
  }
}
