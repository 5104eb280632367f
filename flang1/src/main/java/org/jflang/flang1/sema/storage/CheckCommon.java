package org.jflang.flang1.sema.storage;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SynId;

/** Collects the variables of COMMON blocks, and places them. */
final class CheckCommon {
  private final Compilation comp;
  private final Syn syn;
  private final Sym syms;
  private final StorageMessages messages;
  private final StorageRules eligibility;
  private final SymMap<SymList> members = new SymMap<>();

  CheckCommon(Compilation comp) {
    this.comp = comp;
    syn = comp.syn;
    syms = comp.syms;
    messages = new StorageMessages(comp.diagnostics);
    eligibility = new StorageRules(comp);
  }

  void add(Scope scope, @SynId int statement) {
    for (int group : syn.commonGroups(statement)) {
      int name = syn.namedGroupName(group);
      int block = scope.common(name == NONE ? "" : syn.nameText(name), syn.position(group));
      for (int item : syn.namedGroupMembers(group)) {
        addMember(scope, block, syn.entityName(item));
      }
      if (members.containsKey(block)) {
        syms.setMembers(block, members.get(block).toArray());
      }
    }
  }

  private void addMember(Scope scope, @SymId int block, @SynId int name) {
    int position = syn.position(name);
    int variable = scope.lookupData(syn.nameText(name), position);
    if (!eligibility.forCommon(scope, variable, position)) {
      return;
    }
    if (syms.container(variable) != NONE) {
      messages.commonRepeated(position, syms.name(variable));
      return;
    }
    syms.setContainer(variable, block);
    if (!members.containsKey(block)) {
      members.put(block, new SymList());
    }
    members.get(block).add(variable);
  }

  void layOut(Scope scope) {
    for (int block : scope.declared()) {
      if (members.containsKey(block)) {
        comp.layout.placeMembers(block);
      }
    }
  }
}
