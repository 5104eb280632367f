package org.jflang.flang1.sema.decl;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** The IGNORE_TKR directives of one scope, which let a dummy take any type, kind or rank. */
final class IgnoreTkr extends DeclarationCheck {
  private static final String ALL = "tkr";

  private final Scope scope;
  private final SynList directives = new SynList();

  IgnoreTkr(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
  }

  void add(@SynId int directive) {
    if (syn.directiveName(directive).equals("ignore_tkr")) {
      directives.add(directive);
    }
  }

  /** For when all attributes have been given. */
  void apply() {
    for (int directive : directives.toArray()) {
      if (syn.directiveClausesCount(directive) == 0) {
        ignoreInAll(ALL);
      }
      for (int clause : syn.directiveClauses(directive)) {
        String letters = syn.clauseName(clause);
        letters = letters.isEmpty() || letters.contains("a") ? ALL : letters;
        if (syn.clauseArgumentsCount(clause) == 0) {
          ignoreInAll(letters);
        }
        for (int name : syn.clauseArguments(clause)) {
          if (!ignore(scope.lookupLocal(context.text(name)), letters)) {
            context.entityMessages.ignoredNotDummy(syn.position(name), context.text(name));
          }
        }
      }
    }
  }

  private void ignoreInAll(String letters) {
    for (int dummy : syms.members(scope.owner())) {
      ignore(dummy, letters);
    }
  }

  private boolean ignore(@SymId int dummy, String letters) {
    if (!syms.has(dummy, SymFlag.DUMMY) || comp.symbols.isPointerOrAllocatable(dummy)) {
      return false;
    }
    syms.setIgnored(dummy, syms.ignored(dummy) + letters.replaceAll("[^tkr]", ""));
    return true;
  }
}
