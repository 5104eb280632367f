package org.jflang.flang1.parse;

import java.util.Set;
import org.jflang.flang1.tables.SynModuleNature;
import org.jflang.shared.ids.Position;

/** What the parser must know about earlier modules to read {@code a.b.c}. */
public interface ModuleRecords {
  /** A USE statement, or the parent of a submodule, whose private names are accessible too. */
  record Use(String module, SynModuleNature nature, boolean isParent, @Position int position) {}

  /** Knows no module. */
  ModuleRecords NOTHING = (use, name) -> Set.of();

  /**
   * For a module's record, or its SEQUENCE type or STRUCTURE: the fields, at any depth, that are
   * records. For one of its operators, as in {@code operator(.x.)}: that name. Otherwise nothing.
   */
  Set<String> namesWithin(Use use, String name);
}
