package org.jflang.flang1.modfile;

import java.util.Collection;
import java.util.List;
import org.jflang.shared.ids.SymId;

/** What a USE statement can reach in a module. */
public interface ModuleExports {
  /**
   * Stands before the private names of a module that has submodules or parameterized types. On its
   * own it names that module, or a submodule's ancestors and then itself.
   */
  String PRIVATE_MARK = "%";

  /** One of these comes with any module that passes on IEEE flags or halting. */
  List<String> FLOAT_FLAG_NAMES =
      List.of(
          "ieee_get_flag",
          "ieee_set_flag",
          "ieee_set_halting_mode",
          "ieee_get_status",
          "ieee_flag_type",
          "ieee_all",
          "ieee_usual",
          "ieee_invalid",
          "ieee_overflow",
          "ieee_divide_by_zero",
          "ieee_underflow",
          "ieee_inexact",
          "ieee_halting");

  /**
   * The public entities of one name; none if there is no such name. There are several where a
   * generic shares its name with a type, a specific or generics of other modules, and where the
   * name is ambiguous.
   */
  @SymId
  int[] find(String name);

  /** Every public or marked name, in an order that depends on the source alone. */
  Collection<String> names();

  /** Those of its {@link #names} for which {@link #isAlwaysStated} holds. */
  default Collection<String> alwaysStatedNames() {
    return names().stream().filter(ModuleExports::isAlwaysStated).toList();
  }

  /**
   * Whether a module's own file states a name even if it only passes it on. These are sought where
   * the source does not spell them, as ASSIGNMENT(=) is for every assignment.
   */
  static boolean isAlwaysStated(String name) {
    return !name.startsWith(PRIVATE_MARK)
        && (name.endsWith(")") || FLOAT_FLAG_NAMES.contains(name));
  }

  /** Whether another module's file may refer to it as a whole: a later release adds no name. */
  default boolean canBePassedOn() {
    return false;
  }
}
