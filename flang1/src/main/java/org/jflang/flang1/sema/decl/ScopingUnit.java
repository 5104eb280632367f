package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/**
 * The declarations of a program unit, a contained procedure or an interface body. The steps are
 * {@link #specify}, {@link #enterExecutionPart}, {@link #settleInterfaces} and, after the
 * statements, {@link #finish}.
 */
public final class ScopingUnit extends DeclarationCheck {
  private final Scope scope;
  private final @SynId int node;
  private final CheckHeadings headings;
  private final SpecificationPart specification;

  /** Null unless this defines a separate module procedure. */
  private final SeparateProcedure separate;

  private final List<ScopingUnit> contained = new ArrayList<>();
  private boolean specified;

  ScopingUnit(DeclarationContext context, Scope scope, @SynId int node) {
    super(context);
    this.scope = scope;
    this.node = node;
    headings = new CheckHeadings(context, scope, node);
    specification = new SpecificationPart(context, scope);
    boolean isSeparate =
        syms.has(scope.owner(), SymFlag.SEPARATE)
            && !syms.has(scope.owner(), SymFlag.INTERFACE_BODY);
    separate = isSeparate ? new SeparateProcedure(context, scope) : null;
  }

  public Scope scope() {
    return scope;
  }

  public @SynId int node() {
    return node;
  }

  /** The procedures after its CONTAINS; known once it is specified. */
  public List<ScopingUnit> contained() {
    return contained;
  }

  @SymId
  int[] createEntries(DeclaredEntities moduleNames) {
    return headings.createEntries(moduleNames);
  }

  /**
   * Checks the heading and the specification part, unless a reference has already had that done.
   */
  public void specify() {
    if (specified) {
      return;
    }
    specified = true;
    specification.associate(syn.unitSpecifications(node));
    if (separate != null) {
      separate.findInterface();
      if (syn.unitHeading(node) == NONE) {
        separate.takeHeading();
      }
    }
    headings.enter(specification.entities);
    declareContained();
    specification.enter(syn.unitSpecifications(node), syn.unitExecutables(node));
    specification.complete();
    headings.complete();
    typeDummiesProvisionally();
  }

  private void declareContained() {
    SymList procedures = new SymList();
    for (int subprogram : syn.unitContained(node)) {
      int name = syn.unitName(subprogram);
      int procedure;
      if (SeparateProcedure.isMarked(context, subprogram)
          && context.maySeparate(scope, subprogram)
          && !forgivesModulePrefix(subprogram)) {
        procedure =
            comp.symbols.create(
                context.text(name), SymKind.PROCEDURE, scope.owner(), syn.position(name));
        syms.set(procedure, SymFlag.SEPARATE);
      } else {
        procedure = specification.entities.declare(name, SymKind.PROCEDURE);
      }
      ScopingUnit unit = new ScopingUnit(context, scope.child(procedure), subprogram);
      scope.completeOnDemand(procedure, unit::specify);
      for (int entry : unit.createEntries(specification.entities)) {
        scope.completeOnDemand(entry, unit::specify);
      }
      procedures.add(procedure);
      contained.add(unit);
    }
    syms.setContained(scope.owner(), procedures.toArray());
  }

  /** In a module with no interface body for it, a subprogram can be an ordinary one. */
  private boolean forgivesModulePrefix(@SynId int subprogram) {
    int name = syn.unitName(subprogram);
    if (!comp.options.has(Switch.PERMISSIVE)
        || syn.unitHeading(subprogram) == NONE
        || scope.host() != null
        || hasInterfaceBody(context.text(name))) {
      return false;
    }
    context.procedureMessages.strayModulePrefix(syn.position(name), context.text(name));
    return true;
  }

  private boolean hasInterfaceBody(String name) {
    for (int statement : syn.unitSpecifications(node)) {
      if (syn.is(statement, SynKind.INTERFACE)) {
        for (int body : syn.interfaceBodies(statement)) {
          if (context.text(syn.unitName(body)).equals(name)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /**
   * Only the execution part tells whether a dummy with no attributes is a procedure. Until then
   * callers see it as data.
   */
  private void typeDummiesProvisionally() {
    for (int dummy : headings.dummies()) {
      if (comp.symbols.is(dummy, SymKind.UNKNOWN)
          && syms.type(dummy) == NONE
          && scope.implicitType(syms.name(dummy)) != NONE) {
        scope.applyImplicitType(dummy, syms.position(dummy));
      }
    }
  }

  /** An interface body has nothing that could tell more. */
  void specifyInterface() {
    specify();
    specification.check();
    specification.bindingRules.check();
    specification.finish();
  }

  /** Enters the names that the execution part declares implicitly. */
  public void enterExecutionPart() {
    specification.check();
    new UnitOptions(context, scope).apply(syn.unitSpecifications(node));
    new DummyProcedures(context, scope).findIn(node);
    context.expressions.declareImplicitNames(scope, node);
  }

  /** For when the execution parts of the contained procedures have been entered too. */
  public void settleInterfaces() {
    for (int dummy : headings.dummies()) {
      specification.settle(dummy);
    }
    specification.bindingRules.check();
    if (separate != null) {
      separate.checkAgreement();
    }
  }

  /** Settles the remaining names, lays out storage, and writes a module's file. */
  public void finish() {
    specification.finish();
    if (comp.options.has(Switch.ADVICE) && !comp.diagnostics.hasErrors()) {
      new UnusedNames(context, scope, specification.accessibility).check(node);
    }
    if (comp.symbols.is(scope.owner(), SymKind.MODULE)) {
      context.moduleFiles.save(scope.owner(), specification.accessibility);
    }
  }
}
