package org.jflang.flang1.modfile;

import java.util.Collection;
import org.jflang.shared.ids.SymId;

/** What a USE statement can reach in a module. */
public interface ModuleExports {
  /**
   * Stands before the private names of a module that has submodules or parameterized types. On its
   * own it names that module, or a submodule's ancestors and then itself.
   */
  String PRIVATE_MARK = "%";

  /**
   * The public entities of one name; none if there is no such name. There are several where a
   * generic shares its name with a type, a specific or generics of other modules, and where the
   * name is ambiguous.
   */
  @SymId
  int[] find(String name);

  /** Every public or marked name, in an order that depends on the source alone. */
  Collection<String> names();
}
