package org.jflang.flang1.calls;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;

/**
 * A generic's specifics, indexed by the derived type of their first dummy, so that a generic with a
 * specific for each of many types is not searched from end to end. Types that are the same have the
 * same name.
 */
public final class OverloadIndex {
  private static final String UNKEYED = "";

  private final Compilation comp;
  private final @SymId int[] specifics;
  private final Map<String, IntList> placesByType = new HashMap<>();

  public OverloadIndex(Compilation comp, @SymId int[] specifics) {
    this.comp = comp;
    this.specifics = specifics;
    for (int place = 0; place < specifics.length; place++) {
      placesByType.computeIfAbsent(keyOf(specifics[place]), key -> new IntArrayList()).add(place);
    }
  }

  public int size() {
    return specifics.length;
  }

  /** The specifics that may take these arguments, in their order. */
  public @SymId int[] candidates(List<ActualArgument> actuals) {
    if (actuals.isEmpty() || !actuals.get(0).keyword().isEmpty()) {
      return specifics;
    }
    int type = comp.ast.type(actuals.get(0).value());
    return type == NONE || type == comp.types.typeless ? specifics : sharing(keyOfType(type));
  }

  /** The specifics that the first dummy's type may not tell from this one, which is among them. */
  public @SymId int[] rivals(@SymId int specific) {
    String key = keyOf(specific);
    return key.equals(UNKEYED) ? specifics : sharing(key);
  }

  private @SymId int[] sharing(String key) {
    IntList places = new IntArrayList(placesByType.getOrDefault(UNKEYED, IntList.of()));
    if (!key.equals(UNKEYED)) {
      places.addAll(placesByType.getOrDefault(key, IntList.of()));
      places.sort(null);
    }
    SymList chosen = new SymList();
    for (int place : places.toIntArray()) {
      chosen.add(specifics[place]);
    }
    return chosen.toArray();
  }

  private String keyOf(@SymId int specific) {
    int described = comp.symbols.interfaceOf(specific);
    if (described == NONE || comp.syms.membersCount(described) == 0) {
      return UNKEYED;
    }
    int dummy = comp.syms.membersAt(described, 0);
    int type = comp.syms.type(dummy);
    boolean takesOneType =
        comp.symbols.is(dummy, SymKind.VARIABLE)
            && type != NONE
            && !comp.types.isPolymorphic(type)
            && !comp.syms.has(dummy, SymFlag.OPTIONAL)
            && comp.syms.ignored(dummy).isEmpty();
    return takesOneType ? keyOfType(type) : UNKEYED;
  }

  private String keyOfType(@DtypeId int type) {
    return comp.types.isDerived(type) ? comp.syms.name(comp.dtypes.derivedSym(type)) : UNKEYED;
  }
}
