package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.Map;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynImportForm;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynModuleNature;
import org.jflang.shared.ids.SynId;

/** What the USE, IMPORT and IMPLICIT NONE statements of one scope ask of each other. */
final class ImportRules extends DeclarationCheck {
  private final ConstraintMessages messages;
  private final Scope scope;
  private final Map<String, SynModuleNature> natures = new HashMap<>();
  private SynImportForm firstForm;

  ImportRules(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
    messages = context.constraints;
  }

  /** For when the scope's own names have been entered. */
  void check(@SynId int[] statements) {
    boolean hasImplicitNone = false;
    for (int statement : statements) {
      if (syn.is(statement, SynKind.USE)) {
        checkNature(statement);
      } else if (syn.is(statement, SynKind.IMPORT) && scope.host() != null) {
        checkImport(statement);
      } else if (syn.is(statement, SynKind.IMPLICIT_NONE)) {
        if (hasImplicitNone && !comp.diagnostics.hasErrors()) {
          messages.repeated(syn.position(statement), "IMPLICIT NONE");
        }
        hasImplicitNone = true;
      }
    }
  }

  private void checkNature(@SynId int use) {
    String name = context.text(syn.useName(use));
    SynModuleNature nature = syn.useNature(use);
    if (nature != SynModuleNature.ANY && natures.computeIfAbsent(name, first -> nature) != nature) {
      messages.conflict(syn.position(use), name, "an intrinsic module", "NON_INTRINSIC");
    }
  }

  private void checkImport(@SynId int statement) {
    SynImportForm form = syn.importForm(statement);
    int position = syn.position(statement);
    boolean standsAlone = form == SynImportForm.ALL || form == SynImportForm.NOTHING;
    if (firstForm != null && (form != firstForm || standsAlone)) {
      messages.mixedImports(position);
    } else if (form == SynImportForm.NOTHING && comp.symbols.is(scope.owner(), SymKind.MODULE)) {
      messages.outOfPlace(position, "IMPORT, NONE", "in a submodule");
    }
    firstForm = firstForm == null ? form : firstForm;
    for (int name : syn.importNames(statement)) {
      refuseHiding(context.text(name));
    }
    if (form == SynImportForm.ALL) {
      scope.localNames().forEach(this::refuseHiding);
    }
  }

  private void refuseHiding(String name) {
    int local = scope.lookupLocal(name);
    if (local != NONE
        && !comp.symbols.is(local, SymKind.GENERIC)
        && !name.equals(syms.name(scope.owner()))
        && scope.host().isVisible(name)) {
      messages.conflict(syms.position(local), name, "imported", "declared here too");
    }
  }
}
