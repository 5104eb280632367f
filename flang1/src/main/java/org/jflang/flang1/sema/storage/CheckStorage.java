package org.jflang.flang1.sema.storage;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.Map;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** Storage association and static initial values: COMMON, EQUIVALENCE, DATA and initialisers. */
public final class CheckStorage {
  private final Compilation comp;
  private final Sym syms;
  private final CheckExpressions exprs;
  private final CheckCommon commons;
  private final InitialRuns runs;
  private final CheckData data;
  private final Map<Scope, CheckEquivalence> equivalences = new HashMap<>();

  public CheckStorage(Compilation comp, CheckExpressions exprs) {
    this.comp = comp;
    this.exprs = exprs;
    syms = comp.syms;
    commons = new CheckCommon(comp);
    runs = new InitialRuns(comp);
    data = new CheckData(comp, exprs, runs);
  }

  /** A COMMON statement, whose variables are declared and complete. */
  public void common(Scope scope, @SynId int statement) {
    commons.add(scope, statement);
  }

  public void equivalence(Scope scope, @SynId int statement) {
    equivalences
        .computeIfAbsent(scope, key -> new CheckEquivalence(comp, exprs, key))
        .add(statement);
  }

  public void data(Scope scope, @SynId int statement) {
    comp.diagnostics.workingOn(comp.syn.position(statement));
    for (int set : comp.syn.dataSets(statement)) {
      data.check(scope, set);
    }
  }

  /** Gives a variable or pointer an initial value that already has its type, length and shape. */
  public void initialize(@SymId int variable, @ConstId int value) {
    syms.setInitial(variable, comp.initials.create(NONE, 0, value, 1));
  }

  /** Lays out a scope's storage, and gives saved variables the default values of their types. */
  public void finish(Scope scope) {
    commons.layOut(scope);
    CheckEquivalence pending = equivalences.remove(scope);
    if (pending != null) {
      pending.layOut();
    }
    for (int sym : scope.declared()) {
      if (takesDefaultOnce(sym)) {
        runs.addDefault(sym);
      }
    }
  }

  private boolean takesDefaultOnce(@SymId int sym) {
    if (!comp.symbols.is(sym, SymKind.VARIABLE) || runs.defaultOf(sym) == NONE) {
      return false;
    }
    for (int member : syms.members(syms.container(sym))) {
      if (syms.initial(member) != NONE && runs.defaultOf(member) == NONE) {
        return false;
      }
    }
    return comp.layout.keepsValue(sym) && syms.initial(sym) == NONE;
  }
}
