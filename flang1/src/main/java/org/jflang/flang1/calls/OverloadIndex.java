package org.jflang.flang1.calls;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;

/**
 * A generic's specifics, indexed by the derived type of one dummy, so that a generic with a
 * specific for each of many types is not searched from end to end. Types that are the same have the
 * same name.
 */
public final class OverloadIndex {
  private static final String UNKEYED = "";
  private static final int FEW_SPECIFICS = 16;

  private final Compilation comp;
  private final @SymId int[] specifics;

  /** Which dummy that is: the first of those that tell most specifics apart. */
  private int keyPosition;

  /** Its name, unless it is the first. A keyword must not lead to a dummy in another position. */
  private String keyName = "";

  private final Map<String, IntList> placesByType = new HashMap<>();

  public OverloadIndex(Compilation comp, @SymId int[] specifics) {
    this.comp = comp;
    this.specifics = specifics;
    if (specifics.length > FEW_SPECIFICS) {
      chooseKey();
    }
    for (int place = 0; place < specifics.length; place++) {
      placesByType.computeIfAbsent(keyOf(specifics[place]), key -> new IntArrayList()).add(place);
    }
  }

  private void chooseKey() {
    @SymId int[] dummies = dummiesOf(specifics[0]);
    int mostKeys = 0;
    for (int position = 0; position < dummies.length; position++) {
      String name = comp.syms.name(dummies[position]);
      Set<String> keys = new HashSet<>();
      for (int specific : specifics) {
        keys.add(keyOf(specific, position, name));
      }
      if (keys.size() > mostKeys) {
        mostKeys = keys.size();
        keyPosition = position;
        keyName = name;
      }
    }
  }

  public int size() {
    return specifics.length;
  }

  /** The specifics that may take these arguments, in their order. */
  public @SymId int[] candidates(List<ActualArgument> actuals) {
    if (actuals.size() <= keyPosition || !actuals.get(keyPosition).keyword().isEmpty()) {
      return specifics;
    }
    int type = comp.ast.type(actuals.get(keyPosition).value());
    return type == NONE || type == comp.types.typeless ? specifics : sharing(keyOfType(type));
  }

  /** The specifics that that dummy's type may not tell from this one, which is among them. */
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

  private @SymId int[] dummiesOf(@SymId int specific) {
    int described = comp.symbols.interfaceOf(specific);
    return described == NONE ? new @SymId int[0] : comp.syms.members(described);
  }

  private String keyOf(@SymId int specific) {
    return keyOf(specific, keyPosition, keyName);
  }

  private String keyOf(@SymId int specific, int position, String name) {
    @SymId int[] dummies = dummiesOf(specific);
    if (dummies.length <= position
        || (position > 0 && !comp.syms.name(dummies[position]).equals(name))) {
      return UNKEYED;
    }
    for (int i = 0; i < position; i++) {
      // A passed object would shift the positions.
      if (comp.types.isDerived(comp.syms.type(dummies[i]))) {
        return UNKEYED;
      }
    }
    int dummy = dummies[position];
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
