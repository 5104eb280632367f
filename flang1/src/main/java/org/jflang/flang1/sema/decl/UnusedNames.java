package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.sema.expr.AdviceMessages;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/**
 * Finds the imports, named constants and private entities that a unit never mentions again. It goes
 * by spelling, so a namesake in an inner scope keeps it silent.
 */
final class UnusedNames extends DeclarationCheck {
  private final Scope scope;
  private final Accessibility accessibility;
  private final AdviceMessages messages;
  private final Set<String> mentioned = new HashSet<>();

  UnusedNames(DeclarationContext context, Scope scope, Accessibility accessibility) {
    super(context);
    this.scope = scope;
    this.accessibility = accessibility;
    messages = new AdviceMessages(comp.diagnostics);
  }

  void check(@SynId int unit) {
    boolean isModule = comp.symbols.is(scope.owner(), SymKind.MODULE);
    gather(unit);
    for (int statement : syn.unitSpecifications(unit)) {
      if (syn.is(statement, SynKind.USE)) {
        checkUse(statement, isModule);
      }
    }
    for (int sym : scope.declared()) {
      String name = syms.name(sym);
      if (!isUnused(name, isModule) || syms.has(sym, SymFlag.BIND_C)) {
        continue;
      }
      SymKind kind = syms.kind(sym);
      if (kind == SymKind.CONSTANT) {
        messages.unusedParameter(syms.position(sym), name);
      } else if (isModule && kind == SymKind.VARIABLE && syms.container(sym) == NONE) {
        messages.unusedValue(syms.position(sym), name);
      } else if (isModule && kind == SymKind.TYPE) {
        messages.unusedType(syms.position(sym), name);
      } else if (kind == SymKind.PROCEDURE && syms.first(sym) != NONE) {
        messages.unusedFunction(syms.position(sym), name);
      }
    }
  }

  private boolean isUnused(String name, boolean isModule) {
    return !mentioned.contains(name)
        && !name.endsWith(")")
        && !(isModule && accessibility.isSeenOutside(name));
  }

  private void checkUse(@SynId int statement, boolean isModule) {
    if (!syn.useOnly(statement)) {
      messages.useWithoutOnly(syn.position(statement), context.text(syn.useName(statement)));
    }
    for (int item : syn.useItems(statement)) {
      int local = syn.useItemLocal(item) == NONE ? syn.useItemRemote(item) : syn.useItemLocal(item);
      String name = context.text(local);
      // Without ONLY, a rename may be there just to free a name.
      if (syn.useOnly(statement) && isUnused(name, isModule)) {
        switch (syms.kind(scope.entities(name)[0])) {
          case VARIABLE -> messages.unusedVariable(syn.position(local), name);
          case CONSTANT -> messages.unusedParameter(syn.position(local), name);
          default -> messages.unusedImport(syn.position(local), name);
        }
      }
    }
  }

  /** What a procedure says of its own name does not count. */
  private void gather(@SynId int unit) {
    gather(syn.unitSpecifications(unit), "");
    gather(syn.unitExecutables(unit), "");
    gather(new int[] {syn.unitHeading(unit)}, "");
    for (int contained : syn.unitContained(unit)) {
      gather(new int[] {contained}, context.text(syn.unitName(contained)));
    }
  }

  private void gather(@SynId int[] roots, String ignored) {
    SynList pending = new SynList();
    pending.addAll(roots);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (node == NONE) {
        continue;
      }
      switch (syn.kind(node)) {
        case NAME -> {
          if (!syn.nameText(node).equals(ignored)) {
            mentioned.add(syn.nameText(node));
          }
        }
        case USE -> {}
        case TYPE_DEFINITION -> addChildrenBut(node, syn.typeDefinitionName(node), pending);
        case TYPE_DECLARATION, ATTRIBUTE_STATEMENT ->
            syn.forEachChild(
                node,
                part -> {
                  if (syn.is(part, SynKind.ENTITY)) {
                    addChildrenBut(part, syn.entityName(part), pending);
                  } else {
                    pending.add(part);
                  }
                });
        default -> syn.forEachChild(node, pending::add);
      }
    }
  }

  private void addChildrenBut(@SynId int node, @SynId int declared, SynList pending) {
    syn.forEachChild(
        node,
        child -> {
          if (child != declared) {
            pending.add(child);
          }
        });
  }
}
