package org.jflang.flang1.modfile;

import java.util.Collection;
import java.util.List;
import org.jflang.shared.ids.SymId;

/** What a module that has just been checked gives to its users. */
public interface ModuleDefinition {
  /** The modules whose public names are all its own too, but for the {@link #statedNames}. */
  List<ModuleExports> passedOn();

  /** Every name, public or marked, of which {@link #passedOn} may not tell all. */
  Collection<String> statedNames();

  /** As {@link ModuleExports#find}. */
  @SymId
  int[] find(String name);
}
