package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/**
 * Finds the dummies that only a reference shows to be procedures. Their procedure's callers must
 * know that, and may be checked before its statements are.
 */
final class DummyProcedures {
  private final Syn syn;
  private final Sym syms;
  private final Scope scope;

  DummyProcedures(DeclarationContext context, Scope scope) {
    this.scope = scope;
    syn = context.syn;
    syms = context.syms;
  }

  /** Looks through a unit's execution part, for its own dummies and its host's. */
  void findIn(@SynId int unit) {
    if (!scope.implicitRules().forbidsExternals()) {
      search(syn.unitExecutables(unit), Set.of());
    }
  }

  private void search(@SynId int[] nodes, Set<String> hidden) {
    SynList pending = new SynList();
    pending.addAll(nodes);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (syn.is(node, SynKind.BLOCK)) {
        search(syn.blockBody(node), withNamesOf(syn.blockSpecifications(node), hidden));
      } else if (syn.is(node, SynKind.ASSOCIATE)) {
        search(syn.associateAssociations(node), hidden);
        search(syn.associateBody(node), withNamesOf(syn.associateAssociations(node), hidden));
      } else {
        int name = invokedName(node);
        if (syn.is(name, SynKind.NAME) && !hidden.contains(syn.nameText(name))) {
          noteInvoked(name);
        }
        syn.forEachChild(node, pending::add);
      }
    }
  }

  private @SynId int invokedName(@SynId int node) {
    if (syn.is(node, SynKind.CALL)) {
      return syn.callProcedure(node);
    }
    if (!syn.is(node, SynKind.APPLY)) {
      return NONE;
    }
    boolean isSubstring =
        syn.applyArgumentsCount(node) == 1
            && syn.is(syn.applyArgumentsAt(node, 0), SynKind.TRIPLET);
    return isSubstring ? NONE : syn.applyBase(node);
  }

  private void noteInvoked(@SynId int name) {
    int sym = scope.peek(syn.nameText(name), syn.position(name));
    if (syms.has(sym, SymFlag.DUMMY) && syms.kind(sym) == SymKind.UNKNOWN) {
      syms.setKind(sym, SymKind.PROCEDURE);
      syms.set(sym, SymFlag.EXTERNAL);
      if (syms.has(sym, SymFact.IMPLICIT_TYPE)) {
        syms.setType(sym, NONE);
        syms.clear(sym, SymFact.IMPLICIT_TYPE);
      }
    }
  }

  /** Adds the names that a construct declares for itself. */
  private Set<String> withNamesOf(@SynId int[] declarations, Set<String> outer) {
    Set<String> names = new HashSet<>(outer);
    SynList pending = new SynList();
    pending.addAll(declarations);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      switch (syn.kind(node)) {
        case ENTITY -> names.add(syn.nameText(syn.entityName(node)));
        case ASSOCIATION -> names.add(syn.nameText(syn.associationName(node)));
        case UNIT -> names.add(syn.nameText(syn.unitName(node)));
        case USE_ITEM ->
            names.add(
                syn.nameText(
                    syn.useItemLocal(node) == NONE
                        ? syn.useItemRemote(node)
                        : syn.useItemLocal(node)));
        default -> syn.forEachChild(node, pending::add);
      }
    }
    return names;
  }
}
