package org.jflang.flang1.expand.idiom;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.options.Optimization;

/**
 * The procedures that a reference to a binding may reach, as far as this file knows them. A call
 * that tests for each and then names it can be inlined; types from elsewhere still go by the table.
 */
public final class LikelyTargets {
  private static final int MOST_TARGETS = 6;

  /** Only inlining makes a direct call much cheaper. */
  private static final int MOST_STATEMENTS = 24;

  private final Compilation comp;
  private final Sym syms;
  private final SymSet smallProcedures = new SymSet();

  /** For a type, itself and its extensions, apart from abstract ones. */
  private final SymMap<SymList> families = new SymMap<>();

  /** Made before any procedure is transformed. */
  public LikelyTargets(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
    if (!comp.optimizations.isOn(Optimization.DEVIRTUALIZE)) {
      return;
    }
    SymSet measured = new SymSet();
    for (int type : syms.rows()) {
      if (syms.bindingsCount(type) == 0 || syms.has(type, SymFlag.ABSTRACT)) {
        continue;
      }
      for (int binding : syms.bindings(type)) {
        if (measured.add(syms.model(binding)) && isSmall(syms.model(binding))) {
          smallProcedures.add(syms.model(binding));
        }
      }
      for (int ancestor = type; ancestor != NONE; ancestor = comp.types.parentOf(ancestor)) {
        if (!families.containsKey(ancestor)) {
          families.put(ancestor, new SymList());
        }
        families.get(ancestor).add(type);
      }
    }
  }

  private boolean isSmall(@SymId int procedure) {
    int statement = syms.first(procedure);
    if (statement == NONE || syms.has(procedure, SymFlag.ENTRY)) {
      return false;
    }
    for (int count = 0; count <= MOST_STATEMENTS && statement != NONE; count++) {
      statement = statement == syms.last(procedure) ? NONE : comp.std.next(statement);
    }
    return statement == NONE;
  }

  /** Empty if there are too many to try in turn. */
  @SymId
  int[] of(@SymId int declaredType, @SymId int binding) {
    SymList targets = new SymList();
    SymSet seen = new SymSet();
    int count = 0;
    for (int type :
        families.containsKey(declaredType)
            ? families.get(declaredType).toArray()
            : targets.toArray()) {
      int procedure = syms.model(syms.bindingsAt(type, (int) syms.offset(binding)));
      if (!seen.add(procedure)) {
        continue;
      }
      if (++count > MOST_TARGETS) {
        return new SymList().toArray();
      }
      if (smallProcedures.contains(procedure)) {
        targets.add(procedure);
      }
    }
    return targets.toArray();
  }
}
