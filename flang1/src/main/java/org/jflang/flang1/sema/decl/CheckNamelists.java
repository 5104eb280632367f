package org.jflang.flang1.sema.decl;

import java.util.StringJoiner;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.TypeWalker;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** The NAMELIST statements of one scope. Those for one group add up. */
final class CheckNamelists extends DeclarationCheck {
  private final Scope scope;
  private final SymMap<SynList> memberNames = new SymMap<>();

  CheckNamelists(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
  }

  void declare(@SynId int statement, DeclaredEntities entities) {
    for (int written : syn.namelistGroups(statement)) {
      int name = syn.namedGroupName(written);
      int group = scope.lookupLocal(context.text(name));
      if (!memberNames.containsKey(group)) {
        group = entities.declare(name, SymKind.NAMELIST);
        memberNames.put(group, new SynList());
      }
      for (int member : syn.namedGroupMembers(written)) {
        memberNames.get(group).add(syn.entityName(member));
      }
    }
  }

  void resolve() {
    for (int group : memberNames.keys()) {
      SymList members = new SymList();
      StringJoiner names = new StringJoiner(" ");
      for (int name : memberNames.get(group).toArray()) {
        int member = scope.lookupData(context.text(name), syn.position(name));
        if (syms.kind(member) != SymKind.VARIABLE || syms.form(member) == ArrayForm.ASSUMED_SIZE) {
          context.nameMessages.notInNamelist(syn.position(name), context.text(name));
        } else {
          if (TypeWalker.any(
              comp,
              syms.type(member),
              component -> !comp.symbols.isPointerOrAllocatable(component),
              type -> types.enumerators(type) > 0)) {
            context.constraints.conflict(
                syn.position(name),
                context.text(name),
                "in a namelist",
                "of an enumeration type, or hold one");
          }
          members.add(member);
          names.add(context.text(name));
        }
      }
      syms.setMembers(group, members.toArray());
      syms.setMemberNames(group, names.toString());
    }
  }

  /** For when a module's private symbols have been marked. */
  void checkAccess() {
    for (int group : memberNames.keys()) {
      for (int name : memberNames.get(group).toArray()) {
        if (syms.has(scope.lookupLocal(context.text(name)), SymFlag.PRIVATE)
            && !syms.has(group, SymFlag.PRIVATE)) {
          context.constraints.privateInNamelist(
              syn.position(name), context.text(name), syms.name(group));
        }
      }
    }
  }
}
