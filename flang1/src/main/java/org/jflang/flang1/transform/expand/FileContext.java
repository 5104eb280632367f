package org.jflang.flang1.transform.expand;

import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.SymMap;

/** What the expansions of one file's procedures share. */
public final class FileContext {
  public final TypeTables typeTables;

  /**
   * Associate names and the dummies of statement functions have no storage of their own. An OpenMP
   * region may use those of the procedure around it.
   */
  final SymMap<Value> bindings = new SymMap<>();

  final SymMap<Slot> aliases = new SymMap<>();

  final LikelyTargets likelyTargets;

  public FileContext(Compilation comp) {
    likelyTargets = new LikelyTargets(comp);
    typeTables = new TypeTables(comp);
  }
}
