package org.jflang.flang1.tables;

import java.util.List;
import java.util.Map;
import org.jflang.shared.ids.SymId;

/** What the USE statements of one scope make visible. Only debug information asks. */
public interface Imports {
  /** The modules that are used without ONLY. */
  List<String> wholeModules();

  /** By local name: the entities that the statements list, and those that the scope refers to. */
  Map<String, @SymId int[]> named();
}
