package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.modfile.ModuleExports;
import org.jflang.flang1.sema.directive.CheckDeclarativeDirectives;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.ids.SynMap;
import org.jflang.shared.options.Switch;

/** The statements that decide what a scope's names mean before any is declared. */
final class CheckUseAndImport extends DeclarationCheck {
  private final NameMessages messages;
  private final Scope scope;
  private final SynList implicits = new SynList();

  /** The ENTITYs of the PARAMETER statements just before an IMPLICIT, which it does not type. */
  private final SynMap<SynList> constantsBefore = new SynMap<>();

  CheckUseAndImport(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
    messages = context.nameMessages;
  }

  /** Carries out USE and IMPORT, notes IMPLICIT, and checks that they stand in that order. */
  void enter(@SynId int[] statements) {
    String firstOther = null;
    boolean hasDeclarations = false;
    SynList constants = new SynList();
    for (int statement : statements) {
      int position = syn.position(statement);
      switch (syn.kind(statement)) {
        case USE -> {
          if (firstOther != null) {
            messages.outOfOrder(position, "USE", firstOther);
          }
          use(statement);
        }
        case IMPORT -> {
          if (hasDeclarations || !implicits.isEmpty()) {
            messages.outOfOrder(position, "IMPORT", "IMPLICIT and the declarations");
          }
          importNames(statement);
        }
        case IMPLICIT, IMPLICIT_NONE -> {
          if (hasDeclarations) {
            messages.outOfOrder(position, "IMPLICIT", "the declarations");
          }
          firstOther = firstOther == null ? "IMPLICIT" : firstOther;
          implicits.add(statement);
          constantsBefore.put(statement, constants);
          constants = new SynList();
        }
        case LABELED, FORMAT, ENTRY, DIRECTIVE, OPENMP, OPTIONS -> {}
        default -> {
          firstOther = firstOther == null ? "the declarations" : firstOther;
          hasDeclarations |= !isParameterStatement(statement);
          if (!hasDeclarations && syn.is(statement, SynKind.ATTRIBUTE_STATEMENT)) {
            constants.addAll(syn.attributeStatementEntities(statement));
          }
        }
      }
    }
  }

  private boolean isParameterStatement(@SynId int statement) {
    return syn.is(statement, SynKind.TYPELESS_PARAMETER)
        || (syn.is(statement, SynKind.ATTRIBUTE_STATEMENT)
            && syn.attributeWhich(syn.attributeStatementAttribute(statement))
                == SynAttribute.PARAMETER);
  }

  private void use(@SynId int statement) {
    String name = context.text(syn.useName(statement));
    int position = syn.position(syn.useName(statement));
    ModuleExports module = context.moduleFiles.load(name, syn.useNature(statement), position);
    comp.imports.put(scope.owner(), scope.used());
    scope.used().note(name, module);
    if (comp.options.has(Switch.OPENMP)) {
      new CheckDeclarativeDirectives(comp, context.expressions, scope)
          .inherit(module.find(CheckDeclarativeDirectives.REQUIREMENTS));
    }
    if (!syn.useOnly(statement)) {
      scope.used().addAll(name, module);
    }
    for (int item : syn.useItems(statement)) {
      String remote = context.text(syn.useItemRemote(item));
      if (module.find(remote).length == 0) {
        messages.notExported(syn.position(syn.useItemRemote(item)), remote, name);
        comp.notes.spelling(
            syn.position(syn.useItemRemote(item)),
            remote,
            () ->
                module.names().stream()
                    .filter(other -> !other.startsWith(ModuleExports.PRIVATE_MARK))
                    .toList());
        standIn(syn.useItemLocal(item) == NONE ? syn.useItemRemote(item) : syn.useItemLocal(item));
      } else if (syn.useItemLocal(item) == NONE) {
        scope.used().add(module, remote);
      } else {
        scope.used().rename(module, context.text(syn.useItemLocal(item)), remote);
      }
    }
    if (scope.used().givesFloatFlags(syms)) {
      comp.unitsWithFloatFlags.add(scope.procedure());
    }
  }

  /** Keeps the uses of a name that a module lacks from drawing further messages. */
  private void standIn(@SynId int name) {
    if (scope.entities(context.text(name)).length == 0) {
      context.spoil(scope.declare(context.text(name), SymKind.VARIABLE, syn.position(name)));
    }
  }

  private void importNames(@SynId int statement) {
    if (scope.host() == null) {
      messages.attributeMisplaced(syn.position(statement), "IMPORT", "in a unit that has no host");
      return;
    }
    switch (syn.importForm(statement)) {
      case ALL -> scope.importAll(true);
      case ONLY, NOTHING -> scope.importAll(false);
      case PLAIN -> {
        if (syn.importNamesCount(statement) == 0) {
          scope.importAll(true);
        }
      }
    }
    for (int name : syn.importNames(statement)) {
      scope.importName(context.text(name));
      if (!scope.host().isVisible(context.text(name))) {
        messages.notInHost(syn.position(name), context.text(name));
      }
    }
  }

  /** Evaluates the IMPLICIT statements, whose kinds and lengths may name local constants. */
  void applyImplicitRules() {
    boolean hasRules = false;
    boolean hasNone = false;
    for (int statement : implicits.toArray()) {
      boolean isNone = syn.is(statement, SynKind.IMPLICIT_NONE);
      if (comp.symbols.is(scope.owner(), SymKind.BLOCK)) {
        messages.attributeMisplaced(syn.position(statement), "IMPLICIT", "in a BLOCK");
      } else if (isNone && !syn.implicitNoneTypes(statement)) {
        scope.implicitRules().forbidExternals();
      } else if (hasNone || (isNone && hasRules)) {
        messages.implicitNoneWithRules(syn.position(statement));
      } else if (isNone) {
        hasNone = true;
        scope.implicitRules().forbidTypes();
        if (syn.implicitNoneExternals(statement)) {
          scope.implicitRules().forbidExternals();
        }
      } else {
        hasRules = true;
        for (int item : constantsBefore.get(statement).toArray()) {
          scope.complete(scope.lookupLocal(context.text(syn.entityName(item))));
        }
        for (int rule : syn.implicitRules(statement)) {
          applyRule(rule);
        }
      }
    }
  }

  private void applyRule(@SynId int rule) {
    int type = context.typeSpecs.resolve(scope, syn.implicitRuleType(rule));
    String letters = syn.implicitRuleLetters(rule);
    for (int i = 0; i < letters.length(); i++) {
      if (!scope.implicitRules().set(letters.charAt(i), type)) {
        messages.letterRepeated(syn.position(rule), letters.substring(i, i + 1));
        return;
      }
    }
  }
}
